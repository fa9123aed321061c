import { type CSSProperties, useEffect } from 'react';
import { at, inWords } from '#base';
import { type FinaleProps, playCue, SeatBadge, seatColour, useBeats } from '#ui';
import { BEAT } from '../../pacing.ts';
import { goods, nameOf, termFor } from '../../rules/names.ts';
import { type Alliance, totalPoints } from '../../rules/scoring.ts';
import type { View } from '../../rules/view.ts';
import { Board, Ribbon } from '../board/Board.tsx';
import { Tally } from '../board/Tally.tsx';
import { Arms } from '../board/Tribes.tsx';
import { say } from '../messages/index.ts';
import { Banner } from '../pieces/pieces.tsx';
import { Chests, STAGES } from './Chests.tsx';
import styles from './Finale.module.css';
import { verdictOf } from './verdict.ts';

const STAGE_SECONDS = { shut: 1, open: 1.7, won: 1.6 };
const LETTERS_A_SECOND = 40;

/** Each tribe in turn opens its chests. Then all five stand side by side. */
export function Finale({ view, names, onDone }: FinaleProps<View>) {
  const alliances = view.alliances ?? [];
  const verdicts = alliances.map((alliance) => inWords(verdictOf(view, alliance, names)));
  const beat = useBeats(
    verdicts.flatMap((verdict, index) => [
      STAGE_SECONDS.shut + (index === 0 ? BEAT.unfolding : 0),
      STAGE_SECONDS.open,
      STAGE_SECONDS.won + verdict.length / LETTERS_A_SECOND,
    ]),
    onDone,
  );
  const turn = Math.floor(beat / STAGES.length);
  const stage = at(STAGES, beat % STAGES.length);
  const current = alliances[turn];
  const settled = alliances.slice(0, stage === 'won' ? turn + 1 : turn);

  useEffect(() => {
    if (stage !== 'shut') playCue(stage === 'open' ? 'reveal' : 'place');
  }, [stage]);

  return (
    <Board className={styles.finale}>
      {current ? (
        <div className={styles.opening}>
          <div key={current.tribe} className={styles.host}>
            <Arms view={view} tribe={current.tribe} />
          </div>
          <Ribbon>{say('finale.opens', { tribe: nameOf(current.tribe) })}</Ribbon>
          <Chests key={turn} alliance={current} names={names} stage={stage} />
          <p role="status" className={styles.verdict}>
            {stage === 'won'
              ? at(verdicts, turn)
              : say('finale.worth', { favoured: termFor(at(view.favours, turn)), value: view.options.favouredValue })}
          </p>
        </div>
      ) : (
        <ul aria-label={say('board.tribes')} className={styles.summary}>
          {alliances.map((alliance, index) => (
            <li key={alliance.tribe}>
              <Arms view={view} tribe={alliance.tribe} />
              <Outcome alliance={alliance} names={names} />
              <p>{at(verdicts, index)}</p>
            </li>
          ))}
        </ul>
      )}
      <Tally label={say('finale.points')} names={names} counts={totalPoints(settled, view.players)} />
    </Board>
  );
}

/** Every player's value with a tribe, as the height of a keep, and the banners that it earned. */
function Outcome({ alliance: { gifts, values, points }, names }: { alliance: Alliance; names: readonly string[] }) {
  const most = Math.max(1, ...values);
  return (
    <ul className={styles.outcome}>
      {[...values.entries()].map(([seat, value]) => (
        <li key={seat} style={{ '--share': value / most, '--seat': seatColour(seat) } as CSSProperties}>
          {at(points, seat) > 0 && <Banner seat={seat} points={at(points, seat)} className={styles.banner} />}
          <span className={styles.keep} />
          <span className={styles.value}>
            <SeatBadge seat={seat} name={at(names, seat)} />
            <span className="visually-hidden">
              {say('finale.gave', { name: at(names, seat), cubes: goods(at(gifts, seat)) })}
            </span>{' '}
            {value}
          </span>
        </li>
      ))}
    </ul>
  );
}
