import { inWords, type Text } from '#base';
import { classes, Icon } from '#ui';
import type { Building } from '../../rules/building.ts';
import type { Card } from '../../rules/card.ts';
import { nameOf } from '../../rules/names.ts';
import { materialsIn, type Options } from '../../rules/options.ts';
import { PRIZE_THRESHOLDS, prizeProgress, prizesClaimed, prizesToPlayFor, score } from '../../rules/scoring.ts';
import { message, say } from '../messages/index.ts';
import { Emblem, Swatch } from '../pieces/Emblem.tsx';
import { prizeRule, scoringRule } from '../selectors/descriptions.ts';
import { canClaim, canMatchCard } from '../selectors/prospects.ts';
import styles from './Ledger.module.css';

interface Props {
  readonly card: Card | null;
  readonly building: Building;
  /** Dice still to come. */
  readonly turns: number;
  readonly options: Options;
}

/** A drawing's title block: building points so far, and how near each prize is. A wide screen also gets the rules. */
export function Ledger({ card, building, turns, options }: Props) {
  const points = score(building, card, options);
  const progress = prizeProgress(building);
  const claimed = prizesClaimed(building);
  const isOnPlan = card !== null && canMatchCard({ card, building }, turns);
  return (
    <div className={styles.ledger}>
      <ul className={styles.points} aria-label={say('ledger.points')}>
        {materialsIn(options).map((material) => (
          <li key={material}>
            <Swatch line={material} />
            <Term name={nameOf(material)} rule={scoringRule(material, options)} />
            <Figure value={points[material]} />
          </li>
        ))}
        <li>
          <Swatch line="bonus" />
          <Term name={nameOf('bonus')} rule={scoringRule('bonus', options)} />
          {card === null || (isOnPlan && turns === 0) ? (
            <Figure value={points.bonus} />
          ) : (
            <span className={isOnPlan ? styles.open : styles.lost}>
              {say(isOnPlan ? 'ledger.onPlan' : 'ledger.lost')}
            </span>
          )}
        </li>
        <li className={styles.total}>
          <Term name={message('ledger.total')} />
          <Figure value={points.total} />
        </li>
      </ul>
      <ul className={styles.prizes} aria-label={say('ledger.prizes')}>
        {prizesToPlayFor(options).map((prize) => {
          const isOut = !canClaim(building, prize, turns);
          const isClaimed = claimed.includes(prize);
          return (
            <li key={prize} className={classes(isOut && styles.out, isClaimed && styles.claimed)}>
              <Emblem kind={prize} />
              <Term name={nameOf(prize)} rule={prizeRule(prize)} />
              <b>
                {isClaimed ? <Icon name="check" /> : `${progress[prize]}/${PRIZE_THRESHOLDS[prize]}`}
                {isClaimed && <span className="visually-hidden">{say('ledger.claimed')}</span>}
                {isOut && <span className="visually-hidden"> {say('ledger.outOfReach')}</span>}
              </b>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function Term({ name, rule }: { name: Text; rule?: Text }) {
  return (
    <span className={styles.term}>
      {inWords(name)} {rule && <small>{inWords(rule)} </small>}
    </span>
  );
}

/** A new value makes a new element, which draws the eye as it arrives. */
function Figure({ value }: { value: number }) {
  return (
    <b key={value} className={styles.figure}>
      {value}
    </b>
  );
}
