import type { Game } from '#engine';
import { say } from '../../messages/index.ts';
import styles from './Options.module.css';
import { summaryOf } from './option-fields.ts';

interface Props {
  readonly game: Game;
  readonly options: unknown;
  readonly hasClocks: boolean;
  readonly hasPack: boolean;
}

/** The options that a player should know of, in a few words each. */
export function OptionChips({ game, options, hasClocks, hasPack }: Props) {
  return (
    <ul className={styles.chips} aria-label={say('lobby.options')}>
      {summaryOf(game, options, hasClocks, hasPack).map((words) => (
        <li key={words}>{words}</li>
      ))}
    </ul>
  );
}
