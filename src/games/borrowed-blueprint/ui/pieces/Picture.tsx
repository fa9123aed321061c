import type { Piece } from '../../cards/grid.ts';
import { Cutout } from './Cutout.tsx';

const MOUNT = { x: 3, y: 3, width: 94, height: 94, rx: 9 };

/** A pack's picture of a piece, mounted on card, to go inside an SVG. The piece's own shape and letter are pinned to its corner. */
export function Picture({ piece, picture, isTraced }: { piece: Piece; picture: string; isTraced?: boolean }) {
  return (
    <>
      {isTraced ? (
        <rect
          {...MOUNT}
          fill="currentColor"
          fillOpacity="0.13"
          stroke="currentColor"
          strokeWidth="3"
          strokeDasharray="7 6"
        />
      ) : (
        <>
          <rect {...MOUNT} fill="var(--cast)" transform="translate(2.5 4.5)" />
          <rect {...MOUNT} fill="var(--card)" stroke={`var(--piece-${piece})`} strokeWidth="3" />
        </>
      )}
      <g opacity={isTraced ? 0.45 : 1}>
        <image href={picture} x="8" y="8" width="84" height="84" />
        <g transform="translate(-5 -5) scale(0.38)">
          <Cutout piece={piece} />
        </g>
      </g>
    </>
  );
}
