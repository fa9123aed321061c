import { at, range, sum } from '#base';
import { type ScreenProps, SeatBadge, useBeats } from '#ui';
import { BEAT } from '../../pacing.ts';
import { type Gathering as Division, share } from '../../rules/gathering.ts';
import { NONE, plus, RESOURCES } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { Board, Ribbon } from '../board/Board.tsx';
import { Crowd, Mat, Pile, PlotFoot } from '../board/Mat.tsx';
import { Tally } from '../board/Tally.tsx';
import { say } from '../messages/index.ts';
import styles from './Gathering.module.css';

const BEATS = [BEAT.unfolding, ...RESOURCES.map(() => BEAT.division)];

/** Everyone's meeples are shown at once, and then the piles are divided one by one. */
export function Gathering({ view, names, gathering }: ScreenProps<View> & { gathering: Division }) {
  const { mat, placements, gathered, left } = gathering;
  const divided = RESOURCES.slice(0, useBeats(BEATS));
  const crowds = placements.reduce(plus, NONE);
  const seats = range(view.players);
  const isWasted = !view.options.leftoversStay || view.gatherings.length === view.options.rounds;
  const haulOf = (seat: number) => sum(divided.map((resource) => at(gathered, seat)[resource]));
  return (
    <Board className={styles.gathering}>
      <Ribbon>{say('gathering.title')}</Ribbon>
      <Mat className={styles.mat}>
        {(resource) => {
          const isDivided = divided.includes(resource);
          const [cubes, crowd] = [mat[resource], crowds[resource]];
          const takers = seats.filter((seat) => at(placements, seat)[resource] > 0);
          return (
            <>
              <Pile resource={resource} mat={mat} kept={isDivided ? left[resource] : cubes}>
                <ul className={styles.takers}>
                  {takers.map((seat) => (
                    <li key={seat}>
                      <SeatBadge seat={seat} name={at(names, seat)} />
                      <Crowd seat={seat} count={at(placements, seat)[resource]} />
                      <span className="visually-hidden">
                        {say('gathering.taker', { name: at(names, seat), meeples: at(placements, seat)[resource] })}
                      </span>
                      <b>{isDivided && <span>+{at(gathered, seat)[resource]}</span>}</b>
                    </li>
                  ))}
                </ul>
              </Pile>
              <PlotFoot className={styles.sum}>
                {isDivided && (
                  <>
                    <b>{division(cubes, crowd)}</b>{' '}
                    <span>{say(isWasted ? 'gathering.wasted' : 'gathering.stays', { left: left[resource] })}</span>
                  </>
                )}
              </PlotFoot>
            </>
          );
        }}
      </Mat>
      <Tally label={say('gathering.hauls')} names={names} counts={seats.map(haulOf)} />
    </Board>
  );
}

function division(cubes: number, crowd: number): string {
  if (crowd === 0) return say('gathering.nobody');
  const each = share(cubes, crowd);
  return say(each === 0 ? 'gathering.tooFew' : 'gathering.division', { cubes, crowd, each });
}
