import { inWords } from '#base';
import { classes, type RulesProps } from '#ui';
import { AWARD_VALUES, awardsFor } from '../rules/awards.ts';
import { parseBuilding } from '../rules/building.ts';
import type { Card, Space } from '../rules/card.ts';
import { MATERIALS, type Material } from '../rules/dice.ts';
import { nameOf } from '../rules/names.ts';
import { type Options, poolSize } from '../rules/options.ts';
import { PRIZES } from '../rules/scoring.ts';
import { Annotations } from './drawing/Annotations.tsx';
import { Drawing } from './drawing/Drawing.tsx';
import { closeFrameFor, drawnHeight, frameFor } from './drawing/layout.ts';
import { say } from './messages/index.ts';
import { Emblem } from './pieces/Emblem.tsx';
import theme from './pieces/theme.module.css';
import styles from './Rules.module.css';
import { pointsFor, prizeRule } from './selectors/descriptions.ts';

const EXAMPLES: Readonly<Record<Material, string>> = {
  glass: '. . . / W1G6 G3 .',
  wood: '. . . / G1 W3S4 .',
  stone: '. . . / . S1S2S4 .',
  recycled: '. . . / R1 R3R5 .',
};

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
      <Example text="W1 . . / . R2S4 ." card="210/021" options={options}>
        {say('rules.ghosts')}
      </Example>
      <h3>{say('rules.pointsTitle')}</h3>
      <div className={styles.examples}>
        {MATERIALS.map((material) => (
          <Example key={material} text={EXAMPLES[material]} material={material} options={options}>
            {say(`example.${material}`, { points: pointsFor(material, options) })}
          </Example>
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

function Example(props: { text: string; card?: Card; material?: Material; options: Options; children: string }) {
  const { text, card = null, material, options, children } = props;
  const building = parseBuilding(text);
  const heightAt = (space: Space) => drawnHeight(card, building, space);
  return (
    <figure className={classes(theme.sheet, styles.example)}>
      <div className={styles.drawing}>
        <Drawing
          card={card}
          building={building}
          frame={card ? frameFor(heightAt) : closeFrameFor(heightAt, 5)}
          notes={material && <Annotations building={building} materials={[material]} options={options} />}
        />
      </div>
      <figcaption>{children}</figcaption>
    </figure>
  );
}
