import type { Piece } from '../../cards/grid.ts';
import { CUTS } from './cuts.ts';

/** A piece, to go inside an SVG. */
export function Cutout({ piece }: { piece: Piece }) {
  const { paper, letter, isPale } = CUTS[piece];
  return (
    <>
      <path d={paper} fill="var(--cast)" transform="translate(2.5 4.5)" />
      <path d={paper} fill={`var(--piece-${piece})`} stroke="var(--card)" strokeWidth="3" strokeLinejoin="round" />
      <path d={letter} fillRule="evenodd" fill="var(--cast)" opacity="0.6" transform="translate(1.2 2)" />
      <path d={letter} fillRule="evenodd" fill={isPale ? 'var(--card-ink)' : 'var(--card)'} />
    </>
  );
}

/** A piece's outline, where it belongs but is not. */
export function Tracing({ piece }: { piece: Piece }) {
  const { paper, letter } = CUTS[piece];
  return (
    <g fill="currentColor">
      <path d={paper} fillOpacity="0.13" stroke="currentColor" strokeWidth="3" strokeDasharray="7 6" />
      <path d={letter} fillRule="evenodd" opacity="0.75" />
    </g>
  );
}
