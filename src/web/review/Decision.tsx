import { useState } from 'react';
import { at, inWords } from '#base';
import type { ReviewedDecision } from '#lab';
import { Button, classes, SeatBadge } from '#ui';
import { playOnFrom } from '../client/index.ts';
import { namesIn, Position } from '../history/index.ts';
import { notifyFailure } from '../parts/index.ts';
import type { OpenedRecord } from '../records/index.ts';
import { go, href, useShell } from '../shell/index.ts';
import { MoveOption } from './MoveOption.tsx';
import { say } from './messages/index.ts';
import { pointsLost } from './points.ts';
import styles from './Review.module.css';

/** One decision: the move beside the coach's, either of them laid on the player's screen, and a way to play it again. */
export function Decision({ opened, decision }: { opened: OpenedRecord; decision: ReviewedDecision }) {
  const shell = useShell();
  const { game, room, record, states } = opened;
  const { seat, after, best, cost } = decision;
  const [showsBest, setShowsBest] = useState(decision.mistake);
  const names = namesIn(record);
  const name = at(names, seat);
  const tryAgain = () =>
    playOnFrom(shell, { ...record, events: record.events.slice(0, after) }, seat).then(
      (id) => go(href('local', id)),
      notifyFailure,
    );

  const choice = (isBest: boolean, label: string) => (
    <MoveOption
      label={label}
      move={isBest ? best : decision}
      isShown={showsBest === isBest}
      onShow={() => setShowsBest(isBest)}
    />
  );

  return (
    <>
      <h3 className={styles.who}>
        <SeatBadge seat={seat} name={name} /> {name}{' '}
        <small>{inWords(room.heading(game.view(states[after], seat)))}</small>
      </h3>
      <p className={classes(decision.mistake && styles.mistake)}>{verdictOn(decision)}</p>
      {choice(false, say('decision.played'))}
      {cost > 0 && choice(true, decision.mistake ? say('decision.better') : say('decision.alternative'))}
      <Button kind="main" icon="undo" onClick={tryAgain}>
        {say('decision.tryAgain')}
      </Button>
      <div className={classes(styles.screen, room.theme)}>
        <Position
          room={room}
          names={names}
          state={states[after]}
          viewer={seat}
          draft={showsBest ? best.move : decision.move}
        />
      </div>
    </>
  );
}

function verdictOn(decision: ReviewedDecision): string {
  if (decision.mistake)
    return say('decision.mistake', { points: pointsLost(decision), noise: Math.ceil(100 * decision.noise) });
  return decision.cost > 0 ? say('decision.close') : say('decision.best');
}
