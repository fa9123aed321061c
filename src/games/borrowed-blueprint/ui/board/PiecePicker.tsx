import type { ComponentProps } from 'react';
import { PIECES, type Piece } from '../../cards/grid.ts';
import parts from '../parts/parts.module.css';
import { Token } from './Token.tsx';

interface Props {
  readonly label: string;
  /** A piece's button: its name, what it does and whether it can be pressed. */
  button(piece: Piece): ComponentProps<'button'>;
  look?(piece: Piece): Omit<ComponentProps<typeof Token>, 'piece'>;
}

/** The six pieces as a row of buttons. */
export function PiecePicker({ label, button, look }: Props) {
  return (
    <fieldset className={parts.pieces} aria-label={label}>
      {PIECES.map((piece) => (
        <button key={piece} type="button" {...button(piece)}>
          <Token piece={piece} {...look?.(piece)} />
        </button>
      ))}
    </fieldset>
  );
}
