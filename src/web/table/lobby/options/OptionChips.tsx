import type { Game } from '#engine';
import { say } from '../../messages/index.ts';
import styles from './Options.module.css';
import { summaryOf } from './option-fields.ts';

/** The options that a player should know of, in a few words each. */
export function OptionChips({ game, options, hasClocks }: { game: Game; options: unknown; hasClocks: boolean }) {
  return (
    <ul className={styles.chips} aria-label={say('lobby.options')}>
      {summaryOf(game, options, hasClocks).map((words) => (
        <li key={words}>{words}</li>
      ))}
    </ul>
  );
}
