import { useState } from 'react';
import { Button, type FinaleProps, useBeats } from '#ui';
import { COUNT_SECONDS } from '../../pacing.ts';
import type { View } from '../../rules/view.ts';
import { say } from '../messages/index.ts';
import { Count } from './Count.tsx';
import styles from './Finale.module.css';
import { SCORING_SECONDS, Scoring } from './Reveal.tsx';

/** The last round is scored like any other, and then every award and prize is turned over, a round at a time. */
export function Finale({ view, names, result, onDone }: FinaleProps<View>) {
  const lastRound = [...SCORING_SECONDS, COUNT_SECONDS.scored];
  const beats = [...lastRound, COUNT_SECONDS.faceDown, ...view.reveals.map(() => COUNT_SECONDS.round)];
  const passed = useBeats(beats, onDone);
  const isDone = passed === beats.length;
  const [isLookingBack, setLookingBack] = useState(false);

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
          {say(isLookingBack ? 'count.title' : 'count.lastRound')}
        </Button>
      )}
    </div>
  );
}
