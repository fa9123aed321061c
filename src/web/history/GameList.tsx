import { allOf, dateInWords, inWords } from '#base';
import { classes, Icon } from '#ui';
import type { SavedGame } from '../device/index.ts';
import { BoxArt, Confirm } from '../parts/index.ts';
import { href, useShell } from '../shell/index.ts';
import styles from './MyGames.module.css';
import { say } from './messages/index.ts';
import { namesIn } from './names.ts';
import { outcomeOf } from './standings.ts';

/** Kept games, each a link to its replay. */
export function GameList({ games, onDelete }: { games: readonly SavedGame[]; onDelete?(id: string): void }) {
  const { boxes } = useShell();
  return (
    <ul className={styles.games}>
      {games.map((saved) => {
        const box = boxes.find(({ id }) => id === saved.record.game);
        const title = box?.title ?? saved.record.game;
        const date = dateInWords(saved.at, { dateStyle: 'medium', timeStyle: 'short' });
        return (
          <li key={saved.id}>
            <a href={href('replay', 'saved', saved.id)}>
              {box && <BoxArt box={box} className={styles.art} />}
              <div>
                <strong>{title}</strong> <Outcome saved={saved} />{' '}
                {saved.isPractice && <span className={styles.outcome}>{say('games.practice')}</span>}
                <small className={styles.players}>
                  <bdi>{inWords(allOf(namesIn(saved.record)))}</bdi>
                </small>
                <small>{date}</small>
              </div>
            </a>
            {onDelete && (
              <Confirm
                isCross
                action={say('games.delete', { title, date })}
                warning={say('games.deleteWarning')}
                onConfirm={() => onDelete(saved.id)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Outcome({ saved }: { saved: SavedGame }) {
  const { sharedScore: score, stakes } = saved;
  if (score !== null) {
    const words = stakes ? say('games.sharedOf', { score, most: stakes.most }) : say('games.shared', { score });
    return <span className={styles.outcome}>{words}</span>;
  }
  const outcome = outcomeOf(saved);
  if (outcome === null) return null;
  const isCrowned = outcome === 'won' && !saved.isPractice;
  return (
    <span className={classes(styles.outcome, isCrowned && styles.win)}>
      {isCrowned && <Icon name="crown" />} {say(`outcome.${outcome}`)}
    </span>
  );
}
