import { useRef } from 'react';
import { at } from '#base';
import { Button, classes, Icon, type Room } from '#ui';
import { newLocalTable } from '../client/index.ts';
import { BotFace, characterOf, Introduction } from '../faces/index.ts';
import { notifyFailure } from '../parts/index.ts';
import { go, href, useShell } from '../shell/index.ts';
import { nextToBeat, type Rung } from './form.ts';
import { say } from './messages/index.ts';
import styles from './Progress.module.css';

/** The next bot to beat, and under it every rung. A tap on any starts a game for two. */
export function Ladder({ room, rungs }: { room: Room; rungs: readonly Rung[] }) {
  const shell = useShell();
  const next = nextToBeat(rungs);
  const rival = characterOf(room, (next ?? at(rungs, rungs.length - 1)).level);
  const isOpening = useRef(false);
  function play(level: string): void {
    // The second half of a double tap would open a second table.
    if (isOpening.current) return;
    isOpening.current = true;
    newLocalTable(shell, 'solo', { game: room.game.id }, { isStarted: true, bots: [level] }).then(
      (id) => go(href('local', id)),
      (error) => {
        isOpening.current = false;
        notifyFailure(error);
      },
    );
  }
  return (
    <>
      {rival && (
        <div className={styles.rival}>
          <h3>{next ? say('ladder.next') : say('ladder.top')}</h3>
          <Introduction character={rival} />
          <Button kind="main" icon="play" onClick={() => play(rival.level)}>
            {say('ladder.play', { name: rival.name })}
          </Button>
        </div>
      )}
      <ol aria-label={say('ladder.title')} className={styles.ladder}>
        {rungs.map(({ level, won, played }) => {
          const { name = level, face } = characterOf(room, level) ?? {};
          return (
            <li key={level}>
              <button
                type="button"
                className={classes(won > 0 && styles.beaten)}
                aria-label={say('ladder.rung', { name, won, played })}
                aria-current={level === next?.level ? 'step' : undefined}
                onClick={() => play(level)}
              >
                {face && <BotFace face={face} className={styles.face} />}
                {won > 0 && (
                  <span className={styles.tick}>
                    <Icon name="check" />
                  </span>
                )}
                <b translate="no">{name}</b>
                <small>{played > 0 && say('ladder.score', { won, played })}</small>
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}
