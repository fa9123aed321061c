import { at, inWords } from '#base';
import type { Seat } from '#engine';
import { mistakesOf } from '#lab';
import { SeatBadge } from '#ui';
import { namesIn } from '../history/index.ts';
import { Details, Panel } from '../parts/index.ts';
import type { ShownProps } from './ChanceChart.tsx';
import { say } from './messages/index.ts';
import { pointsLost } from './points.ts';
import styles from './Review.module.css';

const MOST_LISTED = 3;

/** Whoever played the game came for their own mistakes, so the rest are folded away. */
export function Costliest({ own, ...props }: ShownProps & { own: Seat | null }) {
  const others = [...props.review.players.keys()]
    .filter((seat) => seat !== own)
    .map((seat) => <Mistakes key={seat} seat={seat} {...props} />);
  return (
    <Panel title={say('costliest.costliest')}>
      {own === null ? (
        others
      ) : (
        <>
          <Mistakes seat={own} {...props} />
          <Details summary={say('costliest.others')}>{others}</Details>
        </>
      )}
    </Panel>
  );
}

function Mistakes({ seat, review, shown, onShow }: ShownProps & { seat: Seat }) {
  const name = at(namesIn(review), seat);
  const mistakes = mistakesOf(review, seat);
  return (
    <div className={styles.player}>
      <h3>
        <SeatBadge seat={seat} name={name} /> {name}{' '}
        <small>{say('costliest.mistakes', { count: mistakes.length })}</small>
      </h3>
      {mistakes.slice(0, MOST_LISTED).map((decision) => {
        const index = review.decisions.indexOf(decision);
        return (
          <button key={index} type="button" aria-current={index === shown} onClick={() => onShow(index)}>
            <strong aria-hidden="true">{say('costliest.cost', { points: pointsLost(decision) })}</strong>
            <span>
              {inWords(decision.words)}{' '}
              <span className="visually-hidden">{say('costliest.costInFull', { points: pointsLost(decision) })}</span>
              <small>{say('costliest.instead', { move: decision.best.words })}</small>
            </span>
          </button>
        );
      })}
    </div>
  );
}
