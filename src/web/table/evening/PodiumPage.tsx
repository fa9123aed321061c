import { use, useEffect, useState } from 'react';
import { classes, IsStaged, playCue, useBeats } from '#ui';
import { ShrinkToFit } from '../lobby/index.ts';
import { Confetti, useTable } from '../parts/index.ts';
import { say } from './messages/index.ts';
import styles from './Pages.module.css';
import { Honours, Podium, type Superlative, stepsOf, verdictOf } from './podium/index.ts';
import { rowsOf, whyNoPoints } from './standings/index.ts';

const STEP_SECONDS = 1.3;
const WINNER_SECONDS = 2.2;
const APPLAUSE_SECONDS = 1.5;
const HONOURS_ON_TV = 3;
const HONOURS_SECONDS = 9;

/** The steps fill from the lowest, and then come the superlatives. */
export function PodiumPage({ honours }: { honours: readonly Superlative[] }) {
  const { table, isTv } = useTable();
  const isStaged = use(IsStaged);
  const steps = stepsOf(rowsOf(table.evening));
  const beats = steps.map(({ place }) => (place === 1 ? WINNER_SECONDS : STEP_SECONDS)).reverse();
  const passed = useBeats([...beats, APPLAUSE_SECONDS]);
  const hidden = Math.max(0, steps.length - passed);
  const isCelebrated = isStaged && steps.length > 0;
  useEffect(() => {
    if (isCelebrated) playCue(hidden === 0 ? 'win' : 'reveal');
  }, [isCelebrated, hidden]);

  const Box = isTv ? ShrinkToFit : 'div';
  const HonoursShown = isTv ? HonoursInTurn : Honours;
  return (
    <section className={classes(styles.podium, isTv && styles.tv)} aria-label={say('podium.title')} tabIndex={-1}>
      <div className={styles.verdict} role="status">
        <h2 key={Math.min(hidden, 1)}>{hidden > 0 ? say('podium.drumRoll') : verdictOf(steps)}</h2>
        <p>{whyNoPoints(table)}</p>
      </div>
      <div className={styles.prizes}>
        <Box className={styles.steps}>
          <Podium steps={steps} hidden={hidden} />
        </Box>
        {honours.length > 0 && (
          <Box className={styles.honours}>{passed > steps.length && <HonoursShown honours={honours} />}</Box>
        )}
      </div>
      {isCelebrated && hidden === 0 && <Confetti />}
    </section>
  );
}

/** A few at a time, so that they can be read from a sofa. */
function HonoursInTurn({ honours }: { honours: readonly Superlative[] }) {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((made) => made + 1), HONOURS_SECONDS * 1000);
    return () => clearInterval(timer);
  }, []);
  const from = (turns % Math.ceil(honours.length / HONOURS_ON_TV)) * HONOURS_ON_TV;
  return <Honours honours={honours.slice(from, from + HONOURS_ON_TV)} />;
}
