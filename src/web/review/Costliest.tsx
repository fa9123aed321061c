import { inWords } from '#base';
import { mistakesOf } from '#lab';
import { SeatBadge } from '#ui';
import { Panel } from '../parts/index.ts';
import type { ShownProps } from './ChanceChart.tsx';
import { say } from './messages/index.ts';
import { pointsLost } from './points.ts';
import styles from './Review.module.css';

const MOST_LISTED = 3;

export function Costliest({ review, shown, onShow }: ShownProps) {
  return (
    <Panel title={say('costliest.costliest')}>
      {[...review.players.entries()].map(([seat, name]) => {
        const mistakes = mistakesOf(review, seat);
        return (
          <div key={seat} className={styles.player}>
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
                    <span className="visually-hidden">
                      {say('costliest.costInFull', { points: pointsLost(decision) })}
                    </span>
                    <small>{say('costliest.instead', { move: decision.best.words })}</small>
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
