import { inWords } from '../../../base/catalogue/index.ts';
import { classes } from '../../../ui/parts/classes.ts';
import type { RulesProps } from '../../../ui/room.ts';
import { awardsFor } from '../rules/awards.ts';
import { parseBuilding } from '../rules/building.ts';
import type { Card, Space } from '../rules/card.ts';
import { MATERIALS, type Material } from '../rules/dice.ts';
import type { Options } from '../rules/options.ts';
import { PRIZES } from '../rules/scoring.ts';
import { box } from './box/box.tsx';
import { Annotations } from './drawing/Annotations.tsx';
import { Drawing } from './drawing/Drawing.tsx';
import { closeFrameFor, drawnHeight, frameFor } from './drawing/layout.ts';
import { Emblem } from './pieces/Emblem.tsx';
import theme from './pieces/theme.module.css';
import styles from './Rules.module.css';
import { NAMES, PRIZE_ASKS, RULES, scoringRule } from './wording.ts';

const EXAMPLES: Readonly<Record<Material, string>> = {
  glass: '. . . / W1G6 G3 .',
  wood: '. . . / G1 W3S4 .',
  stone: '. . . / . S1S2S4 .',
  recycled: '. . . / R1 R3R5 .',
};

export function Rules({ options, players }: RulesProps<Options>) {
  return (
    <div className={styles.rules}>
      <p>{RULES.goal(options)}</p>
      <h3>{RULES.turnTitle}</h3>
      <ol>
        {RULES.turn(options, players).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <Example text="W1 . . / . R2S4 ." card="210/021" options={options}>
        {RULES.ghosts}
      </Example>
      <h3>{RULES.pointsTitle}</h3>
      <div className={styles.examples}>
        {MATERIALS.map((material) => (
          <Example key={material} text={EXAMPLES[material]} material={material} options={options}>
            {`${NAMES[material]}: ${scoringRule(material, options).toLowerCase()}`}
          </Example>
        ))}
      </div>
      <p>
        {RULES.touching} {NAMES.bonus}: {scoringRule('bonus', options)}.
      </p>
      <h3>{RULES.victoryTitle}</h3>
      <p>{RULES.awards(players)}</p>
      <ul className={styles.honours}>
        {awardsFor(players).map((award) => (
          <li key={award}>
            <Emblem kind={award} />
            <b>{RULES.award(award)}</b>
          </li>
        ))}
      </ul>
      <p>{RULES.prizes(options.prizeValue)}</p>
      <ul className={styles.honours}>
        {PRIZES.map((prize) => (
          <li key={prize}>
            <Emblem kind={prize} />
            <p>
              <b>{NAMES[prize]}</b> {PRIZE_ASKS[prize]}
            </p>
          </li>
        ))}
      </ul>
      <h3>{RULES.tiesTitle}</h3>
      <p>{RULES.ties}</p>
      <p>{RULES.end(options)}</p>
      <small>{box.credit && inWords(box.credit)}</small>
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
