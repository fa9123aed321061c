import { Button } from '../../../../ui/parts/Button.tsx';
import type { Piece } from '../../cards/grid.ts';
import parts from '../parts/parts.module.css';
import { callWords as words } from '../parts/wording.ts';
import { PiecePicker } from './PiecePicker.tsx';

/** Asks which piece a slip costs. The answer closes the sheet that it is in. */
export function WhichPiece({ onAnswer }: { onAnswer(piece: Piece | null): void }) {
  return (
    <form method="dialog" className={parts.stack}>
      <p>{words.which}</p>
      <PiecePicker
        label={words.which}
        button={(piece) => ({ type: 'submit', 'aria-label': words.slipOn(piece), onClick: () => onAnswer(piece) })}
      />
      <Button type="submit" onClick={() => onAnswer(null)}>
        {words.noPiece}
      </Button>
    </form>
  );
}
