import type { ReactNode } from 'react';
import { inWords, isSame } from '#base';
import { classes, type RulesProps } from '#ui';
import { AWARD_VALUES, awardsFor } from '../rules/awards.ts';
import { parseBuilding } from '../rules/building.ts';
import { heightOn } from '../rules/card.ts';
import { bagInWords, nameOf } from '../rules/names.ts';
import { materialsIn, type Options, poolSize, USUAL_OPTIONS } from '../rules/options.ts';
import { prizesWithinReach, prizeValueOf } from '../rules/scoring.ts';
import { isGlassFaceValue } from '../rules/tables.ts';
import { Drawing } from './drawing/Drawing.tsx';
import { Example } from './drawing/Example.tsx';
import { frameFor } from './drawing/layout.ts';
import { say } from './messages/index.ts';
import { Emblem } from './pieces/Emblem.tsx';
import theme from './pieces/theme.module.css';
import styles from './Rules.module.css';
import { pointsFor, prizeRule } from './selectors/descriptions.ts';

const HALF_BUILT = { card: '210/021', building: parseBuilding('W1 . . / . R2S4 .') };

export function Rules({ options, players }: RulesProps<Options>) {
  const prizes = prizesWithinReach(options);
  return (
    <div className={styles.rules}>
      <p>{say('rules.goal', { rounds: options.rounds, dice: options.buildingSize })}</p>
      {!isSame(options.bag, USUAL_OPTIONS.bag) && <p>{say('rules.bag', { dice: bagInWords(options) })}</p>}
      <h3>{say('rules.turnTitle')}</h3>
      <ol>
        <li>{say('rules.take', { dice: poolSize(options, players) })}</li>
        <li>{say('rules.build')}</li>
        <li>{say('rules.setAside')}</li>
        {players === 2 && <li>{say('rules.discard')}</li>}
        {options.turnSeconds !== null && <li>{say('rules.clock', { seconds: options.turnSeconds })}</li>}
      </ol>
      <Figure caption={say('rules.ghosts')}>
        <Drawing {...HALF_BUILT} frame={frameFor((space) => heightOn(HALF_BUILT.card, space))} />
      </Figure>
      <h3>{say('rules.pointsTitle')}</h3>
      <div className={styles.examples}>
        {materialsIn(options).map((material) => (
          <Figure
            key={material}
            caption={say(`example.${material}`, {
              points: pointsFor(material, options),
              isFaceValue: isGlassFaceValue(options),
            })}
          >
            <Example material={material} options={options} />
          </Figure>
        ))}
      </div>
      <p>{say('rules.touching', { bonus: options.bonus })}</p>
      <h3>{say('rules.victoryTitle')}</h3>
      <p>{say('rules.awards', { players })}</p>
      <ul className={styles.honours}>
        {awardsFor(players).map((award) => (
          <li key={award}>
            <Emblem kind={award} />
            <b>{say('rules.award', { award: nameOf(award), count: AWARD_VALUES[award] })}</b>
          </li>
        ))}
      </ul>
      {prizes.length > 0 && <p>{say('rules.prizes')}</p>}
      <ul className={styles.honours}>
        {prizes.map((prize) => (
          <li key={prize}>
            <Emblem kind={prize} />
            <p>
              <b>{say('rules.award', { award: nameOf(prize), count: prizeValueOf(prize, options) })}</b>{' '}
              {inWords(prizeRule(prize))}
            </p>
          </li>
        ))}
      </ul>
      <h3>{say('rules.tiesTitle')}</h3>
      <p>{say('rules.ties')}</p>
      <p>{say('rules.end', { openScores: options.openScores })}</p>
      <small>{say('rules.credit')}</small>
    </div>
  );
}

function Figure({ caption, children }: { readonly caption: string; readonly children: ReactNode }) {
  return (
    <figure className={classes(theme.sheet, styles.example)}>
      <div className={styles.drawing}>{children}</div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
