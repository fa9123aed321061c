import { armsOf } from '../../art/beasts.ts';
import { Layers } from '../pieces/Layers.tsx';

/** From the back of the fan to its front. */
const FAN = [
  ['elk', 'translate(51 74) rotate(-9) scale(.66)'],
  ['fox', 'translate(269 74) rotate(9) scale(.66)'],
  ['wolf', 'translate(100 52) rotate(-5) scale(.76)'],
  ['beaver', 'translate(220 52) rotate(5) scale(.76)'],
  ['bear', 'translate(160 32) scale(.9)'],
] as const;

/** The five tribes' shields, over a map of the border. */
export function Cover() {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <path d="M0 0h320v200H0z" fill="#eedfbb" />
      <path
        d="M14 52l18-30 10 13 6-6 16 23M32 22l-2 12 5 5M252 50l16-26 9 11 7-9 20 24M268 24l-2 11 5 5M70 30c50-26 120-4 170-14"
        fill="none"
        stroke="#b99b66"
        strokeWidth="1.5"
      />
      <path d="M0 132l40-22 50 18 70-26 70 26 50-18 40 22v68H0z" fill="#b53a30" />
      <path d="M0 166q80-30 160-14t160 6v42H0z" fill="#7d1a20" />
      <path d="M0 186q90-26 160-10t160 2" fill="none" stroke="#e3b341" strokeWidth="2" strokeDasharray="7 6" />
      {FAN.map(([tribe, transform]) => (
        <g key={tribe} transform={transform}>
          <Layers of={armsOf(tribe)} />
        </g>
      ))}
    </svg>
  );
}
