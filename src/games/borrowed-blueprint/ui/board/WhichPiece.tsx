import { Button } from '#ui';
import type { Piece } from '../../cards/grid.ts';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import { useSetting } from './InSetting.tsx';
import { pieceName } from './labels.ts';
import { PiecePicker } from './PiecePicker.tsx';

/** Asks which piece a slip costs. The answer closes the sheet that it is in. */
export function WhichPiece({ onAnswer }: { onAnswer(piece: Piece | null): void }) {
  const { names } = useSetting();
  return (
    <form method="dialog" className={parts.stack}>
      <p>{say('call.which')}</p>
      <PiecePicker
        label={say('call.which')}
        button={(piece) => ({
          type: 'submit',
          'aria-label': say('call.slipOn', { piece: pieceName(piece, names) }),
          onClick: () => onAnswer(piece),
        })}
      />
      <Button type="submit" onClick={() => onAnswer(null)}>
        {say('call.noPiece')}
      </Button>
    </form>
  );
}
