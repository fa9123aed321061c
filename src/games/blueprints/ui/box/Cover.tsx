import { GROUND, moveTo, NEAR_EDGES, OUTLINE, project } from '../../art/projection.ts';
import type { Material } from '../../rules/dice.ts';
import { Cube } from '../pieces/Die.tsx';
import theme from '../pieces/theme.module.css';

/** From the back to the front: a die's material and value, and its place to the right, to the back and up. */
const DICE: readonly [Material, number, number, number, number][] = [
  ['recycled', 2, 0, 0, 0],
  ['glass', 6, 0, 0, 1],
  ['stone', 1, 1.04, 0, 0],
  ['wood', 3, 1.04, 0, 1],
  ['stone', 5, 1.04, 0, 2],
  ['glass', 4, 2.08, 0, 0],
];

export function Cover() {
  return (
    <svg
      className={theme.sheet}
      style={{ display: 'block', width: '100%', height: '100%', borderRadius: 0 }}
      viewBox="-215 -365 800 500"
      aria-hidden="true"
    >
      <g fill="none" stroke="var(--ink)" strokeWidth="2.5" strokeLinejoin="round">
        <path transform={GROUND} d="M-50-70h410v240H-50z" fill="var(--sunken)" />
        <path transform={GROUND} d="M-50-115h410M-50-90v-50M360-90v-50M-62-127l24 24M348-127l24 24" />
        <path
          d="M-110 0v-300M-135 0h70M-135-100h70M-135-200h70M-135-300h190M-120 10l20-20M-120-290l20-20"
          opacity=".7"
        />
        <path d="M240-225l70-60h90M385-10l50-50h70" stroke="var(--accent)" />
      </g>
      {DICE.map(([material, value, ...place]) => (
        <g key={place.join()} transform={moveTo(project(...place))}>
          <Cube material={material} value={value} />
        </g>
      ))}
      <path
        transform={moveTo(project(2.08, 0, 1))}
        d={OUTLINE + NEAR_EDGES}
        fill="none"
        stroke="var(--ink)"
        strokeWidth="2.5"
        strokeDasharray="11 8"
      />
      <g fill="var(--accent)" fontSize="48" fontWeight="700">
        <text x="332" y="-297">
          +5
        </text>
        <text x="443" y="-72">
          +4
        </text>
      </g>
    </svg>
  );
}
