import { useEffect, useState } from 'react';
import type { Seat } from '../../../../engine/game.ts';
import { range } from '../../../../engine/lists.ts';
import { Button } from '../../../../ui/Button.tsx';
import { classes } from '../../../../ui/classes.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import type { FinaleProps, ScreenProps } from '../../../../ui/room.ts';
import { useBeats } from '../../../../ui/useBeats.ts';
import { victoryPoints } from '../../awards.ts';
import { COUNT_SECONDS } from '../../pacing.ts';
import type { View } from '../../view.ts';
import { finalTie, honoursOf, worthOf } from '../honours.ts';
import { Emblem } from '../pieces/Emblem.tsx';
import { PlayerName } from '../play/Builders.tsx';
import theme from '../theme.module.css';
import { LABELS, NAMES, roundName, tellFinalTie, victoryPointCount } from '../wording.ts';
import styles from './Finale.module.css';
import { SCORING_SECONDS, Scoring } from './Reveal.tsx';

/** The last round is scored like any other, and then every award and prize is turned over, a round at a time. */
export function Finale({ view, names, result, onDone }: FinaleProps<View>) {
  const lastRound = [...SCORING_SECONDS, COUNT_SECONDS.scored];
  const beats = [...lastRound, COUNT_SECONDS.faceDown, ...view.reveals.map(() => COUNT_SECONDS.round)];
  const passed = useBeats(beats);
  const isDone = passed === beats.length;
  const [isLookingBack, setLookingBack] = useState(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the frame is told once, whichever function it passes later
  useEffect(() => {
    if (isDone) onDone();
  }, [isDone]);

  return (
    <div className={styles.finale}>
      {passed < lastRound.length || isLookingBack ? (
        <Scoring view={view} names={names} passed={passed} />
      ) : (
        <Count view={view} names={names} turned={passed - lastRound.length} winners={isDone ? result.winners : []} />
      )}
      {isDone && (
        <Button
          kind="quiet"
          className={styles.toggle}
          icon={isLookingBack ? 'forward' : 'back'}
          onClick={() => setLookingBack(!isLookingBack)}
        >
          {isLookingBack ? LABELS.finalCount : LABELS.lastRound}
        </Button>
      )}
    </div>
  );
}

interface CountProps extends ScreenProps<View> {
  /** How many rounds are face up. */
  readonly turned: number;
  readonly winners: readonly Seat[];
}

function Count({ view, names, turned, winners }: CountProps) {
  const { reveals, options } = view;
  const tie = winners.length > 0 ? finalTie(view) : null;
  return (
    <div className={styles.count}>
      <h2>{LABELS.finalCount}</h2>
      <ul className={styles.rows} aria-label={LABELS.finalCount}>
        {range(view.players).map((seat) => {
          const total = victoryPoints(reveals.slice(0, turned), seat, options);
          const hasWon = winners.includes(seat);
          const cards = reveals.flatMap((reveal, round) =>
            honoursOf(reveal).flatMap((won) => (won.seat === seat ? [{ round, kind: won.kind }] : [])),
          );
          return (
            <li key={seat} className={classes(theme.sheet, styles.row, hasWon && styles.winner)}>
              <div className={styles.who}>
                <PlayerName seat={seat} names={names} />
                {hasWon && (
                  <span role="img" aria-label={LABELS.winner} className={styles.crown}>
                    <Icon name="crown" />
                  </span>
                )}
              </div>
              <div className={styles.cards}>
                {cards.length === 0 && <p>{LABELS.nothingWon}</p>}
                {cards.map(({ round, kind }) =>
                  round < turned ? (
                    <span
                      key={`${round} ${kind} up`}
                      role="img"
                      aria-label={`${roundName(round + 1)}: ${NAMES[kind]}, ${victoryPointCount(worthOf(kind, options))}`}
                      className={classes(styles.card, styles.faceUp)}
                    >
                      <Emblem kind={kind} />
                      <small>{NAMES[kind]}</small>+{worthOf(kind, options)}
                    </span>
                  ) : (
                    <span key={`${round} ${kind}`} role="img" aria-label={LABELS.faceDown} className={styles.card} />
                  ),
                )}
              </div>
              <b key={total} role="img" aria-label={victoryPointCount(total)} className={styles.total}>
                {total}
              </b>
            </li>
          );
        })}
      </ul>
      {tie && <p className={styles.tie}>{tellFinalTie(tie, names)}</p>}
    </div>
  );
}
