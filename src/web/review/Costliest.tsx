import { mistakesOf, type Review } from '../../lab/run/review.ts';
import { SeatBadge } from '../../ui/parts/SeatBadge.tsx';
import { Panel } from '../parts/Page.tsx';
import styles from './Review.module.css';
import { sayReview } from './wording.ts';

const MOST_LISTED = 3;

interface Props {
  readonly review: Review;
  /** An index into the decisions. */
  readonly shown: number;
  onShow(index: number): void;
}

export function Costliest({ review, shown, onShow }: Props) {
  return (
    <Panel title={sayReview.costliest}>
      {[...review.players.entries()].map(([seat, name]) => {
        const mistakes = mistakesOf(review, seat);
        return (
          <div key={seat} className={styles.player}>
            <h3>
              <SeatBadge seat={seat} name={name} /> {name} <small>{sayReview.mistakes(mistakes.length)}</small>
            </h3>
            {mistakes.slice(0, MOST_LISTED).map((decision) => {
              const index = review.decisions.indexOf(decision);
              return (
                <button key={index} type="button" aria-current={index === shown} onClick={() => onShow(index)}>
                  <strong aria-hidden="true">{sayReview.cost(decision)}</strong>
                  <span>
                    {decision.words} <span className="visually-hidden">{sayReview.costInFull(decision)}</span>
                    <small>{sayReview.instead(decision.best.words)}</small>
                  </span>
                </button>
              );
            })}
          </div>
        );
      })}
    </Panel>
  );
}
