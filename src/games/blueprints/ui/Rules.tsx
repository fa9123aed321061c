import type { ReactNode } from 'react';
import { inWords } from '#base';
import { classes, type RulesProps } from '#ui';
import { AWARD_VALUES, awardsFor } from '../rules/awards.ts';
import { parseBuilding } from '../rules/building.ts';
import { heightOn } from '../rules/card.ts';
import { MATERIALS } from '../rules/dice.ts';
import { nameOf } from '../rules/names.ts';
import { type Options, poolSize } from '../rules/options.ts';
import { PRIZES } from '../rules/scoring.ts';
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
  return (
    <div className={styles.rules}>
      <p>{say('rules.goal', { rounds: options.rounds })}</p>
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
        {MATERIALS.map((material) => (
          <Figure key={material} caption={say(`example.${material}`, { points: pointsFor(material, options) })}>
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
      <p>{say('rules.prizes', { value: options.prizeValue })}</p>
      <ul className={styles.honours}>
        {PRIZES.map((prize) => (
          <li key={prize}>
            <Emblem kind={prize} />
            <p>
              <b>{inWords(nameOf(prize))}</b> {inWords(prizeRule(prize))}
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
