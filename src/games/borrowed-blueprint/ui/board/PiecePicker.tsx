import type { ComponentProps, CSSProperties } from 'react';
import type { Piece } from '../../cards/grid.ts';
import parts from '../parts/parts.module.css';
import { useSetting } from './InSetting.tsx';
import { Token } from './Token.tsx';

interface Props {
  readonly label: string;
  /** A piece's button: its name, what it does and whether it can be pressed. */
  button(piece: Piece): ComponentProps<'button'>;
  look?(piece: Piece): Omit<ComponentProps<typeof Token>, 'piece'>;
}

/** More would be too small for a finger on a narrow phone. */
const MOST_IN_A_ROW = 6;

/** The pieces as buttons, in a row or two. */
export function PiecePicker({ label, button, look }: Props) {
  const { pieces } = useSetting().size;
  const inRow = pieces.length > MOST_IN_A_ROW ? Math.ceil(pieces.length / 2) : pieces.length;
  return (
    <fieldset className={parts.pieces} style={{ '--in-row': inRow } as CSSProperties} aria-label={label}>
      {pieces.map((piece) => (
        <button key={piece} type="button" {...button(piece)}>
          <Token piece={piece} {...look?.(piece)} />
        </button>
      ))}
    </fieldset>
  );
}
