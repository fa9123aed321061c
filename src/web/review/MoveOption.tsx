import { inWords, type Text } from '#base';
import { say } from './messages/index.ts';
import { inPoints } from './points.ts';
import styles from './Review.module.css';

interface Props {
  readonly label: string;
  readonly move: { readonly words: Text; readonly chance: number; readonly reason?: Text };
  readonly isShown: boolean;
  onShow(): void;
}

/** One of the moves that can be laid on the board, with its winning chance. */
export function MoveOption({ label, move: { words, chance, reason }, isShown, onShow }: Props) {
  return (
    <label className={styles.choice}>
      <input type="radio" name="shown-move" checked={isShown} onChange={onShow} />
      <span>
        <strong>{label}</strong> · {say('decision.toWin', { points: inPoints(chance) })}
        <br />
        {inWords(words)}
        {reason && <small>{inWords(reason)}</small>}
      </span>
    </label>
  );
}
