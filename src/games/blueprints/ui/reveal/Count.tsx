import { at, inWords, range } from '#base';
import type { Seat } from '#engine';
import { classes, Icon, PlayerName, type ScreenProps } from '#ui';
import { placesAfter, type Reveal, victoryPoints } from '../../rules/awards.ts';
import { nameOf } from '../../rules/names.ts';
import type { Options } from '../../rules/options.ts';
import type { View } from '../../rules/view.ts';
import { Drawing } from '../drawing/Drawing.tsx';
import { drawnHeight, frameFor } from '../drawing/layout.ts';
import { say } from '../messages/index.ts';
import { Emblem } from '../pieces/Emblem.tsx';
import theme from '../pieces/theme.module.css';
import { honoursOf, tellFinalTie, worthOf } from '../selectors/honours.ts';
import styles from './Count.module.css';

interface Props extends ScreenProps<View> {
  /** How many rounds are face up. */
  readonly turned: number;
  readonly winners: readonly Seat[];
}

/** Each player's buildings in a row, with what each one won, and their victory points so far. Ranked at the end. */
export function Count({ view, names, turned, winners }: Props) {
  const { reveals, options } = view;
  const tie = winners.length > 0 ? tellFinalTie(view, names) : null;
  const places = winners.length > 0 ? placesAfter(reveals, view.players, options) : null;
  const seats = range(view.players).sort((a, b) => (places ? at(places, a) - at(places, b) : 0));
  return (
    <div className={styles.count} data-players={view.players}>
      <h2>{say('count.title')}</h2>
      <ul className={styles.rows} aria-label={say('count.title')}>
        {seats.map((seat) => {
          const total = victoryPoints(reveals.slice(0, turned), seat, options);
          const hasWon = winners.includes(seat);
          return (
            <li key={seat} className={classes(theme.sheet, styles.row, hasWon && styles.winner)}>
              <div className={styles.who}>
                {places && <b className={styles.place}>{say('place', { place: at(places, seat) + 1 })}</b>}
                <PlayerName seat={seat} names={names} />
                {hasWon && (
                  <span role="img" aria-label={say('count.winner')} className={styles.crown}>
                    <Icon name="crown" />
                  </span>
                )}
              </div>
              <div className={styles.rounds}>
                {[...reveals.entries()].map(([round, reveal]) => (
                  <Round key={round} {...{ reveal, round, seat, options }} isFaceUp={round < turned} />
                ))}
              </div>
              <b key={total} role="img" aria-label={say('count.total', { count: total })} className={styles.total}>
                {total} <small>{say('count.unit')}</small>
              </b>
            </li>
          );
        })}
      </ul>
      {tie && <p className={styles.tie}>{inWords(tie)}</p>}
    </div>
  );
}

interface RoundProps {
  readonly reveal: Reveal;
  readonly round: number;
  readonly seat: Seat;
  readonly options: Options;
  readonly isFaceUp: boolean;
}

function Round({ reveal, round, seat, options, isFaceUp }: RoundProps) {
  const { card, building } = at(reveal.sites, seat);
  const kinds = honoursOf(reveal).flatMap((won) => (won.seat === seat ? [won.kind] : []));
  return (
    <div className={styles.round}>
      <div className={styles.building} aria-hidden="true">
        <Drawing card={card} building={building} frame={frameFor((space) => drawnHeight(card, building, space))} />
      </div>
      <div className={styles.cards}>
        {kinds.map((kind) =>
          isFaceUp ? (
            <span
              key={`${kind} up`}
              role="img"
              aria-label={say('count.card', { round: round + 1, honour: nameOf(kind), count: worthOf(kind, options) })}
              className={classes(styles.card, styles.faceUp)}
            >
              <Emblem kind={kind} />+{worthOf(kind, options)}
            </span>
          ) : (
            <span key={kind} role="img" aria-label={say('count.faceDown')} className={styles.card} />
          ),
        )}
      </div>
    </div>
  );
}
