import type { CSSProperties, ReactNode } from 'react';
import { at, inWords, range } from '#base';
import { classes, Icon, type RulesProps, useBeats } from '#ui';
import { type Award, awardsFor } from '../../rules/awards.ts';
import { EMPTY_BUILDING, parseBuilding, withDie } from '../../rules/building.ts';
import { heightOn } from '../../rules/card.ts';
import { MATERIALS } from '../../rules/dice.ts';
import { nameOf } from '../../rules/names.ts';
import { materialsIn, type Options } from '../../rules/options.ts';
import { type Prize, prizesToPlayFor } from '../../rules/scoring.ts';
import { Drawing } from '../drawing/Drawing.tsx';
import { Example } from '../drawing/Example.tsx';
import { frameFor } from '../drawing/layout.ts';
import { say } from '../messages/index.ts';
import { SolidDie } from '../pieces/Die.tsx';
import { Emblem } from '../pieces/Emblem.tsx';
import { Screen } from '../pieces/Screen.tsx';
import theme from '../pieces/theme.module.css';
import { prizeRule, scoringRule } from '../selectors/descriptions.ts';
import { isAward, worthOf } from '../selectors/honours.ts';
import styles from './pictures.module.css';

function Paper({ className, children }: { readonly className?: string; readonly children: ReactNode }) {
  return (
    <div className={classes(theme.sheet, styles.paper)}>
      <div className={className}>{children}</div>
    </div>
  );
}

/** Staggers the animations of things in a row. */
const inTurn = (order: number) => ({ '--order': order }) as CSSProperties;

const ROLLED_VALUES = [5, 2, 6, 3, 1, 4];

/** A die leaves the middle of the pool for a player's screen. */
export function Taking({ dice, discards }: { readonly dice: number; readonly discards: boolean }) {
  const taken = Math.floor(dice / 2);
  return (
    <Paper className={styles.taking}>
      <div className={styles.pool} style={{ '--dice': dice, '--off-centre': taken - (dice - 1) / 2 } as CSSProperties}>
        {range(dice).map((slot) => (
          <span
            key={slot}
            className={classes(slot === taken && styles.taken, slot === 0 && discards && styles.discarded)}
          >
            <SolidDie material={at(MATERIALS, slot % MATERIALS.length)} value={at(ROLLED_VALUES, slot % 6)} />
          </span>
        ))}
      </div>
      <Screen seat={0} />
    </Paper>
  );
}

const HELD = { material: 'glass', value: 4 } as const;
const BELOW = [
  null,
  { material: 'wood', value: 2 },
  { material: 'recycled', value: 4 },
  { material: 'stone', value: 5 },
] as const;

/** One die is tried on the ground, and on a lower, an equal and a higher die. */
export function Stacking() {
  return (
    <Paper className={styles.stacking}>
      {[...BELOW.entries()].map(([order, below]) => {
        const fits = !below || below.value <= HELD.value;
        return (
          <div key={order} className={classes(styles.attempt, !fits && styles.refused)} style={inTurn(order)}>
            <span className={styles.verdict}>
              <Icon name={fits ? 'check' : 'close'} />
            </span>
            {below && <SolidDie {...below} />}
            <SolidDie className={styles.held} {...HELD} />
          </div>
        );
      })}
    </Paper>
  );
}

const CARD = '210/021';
const STEPS = parseBuilding('W1S4 G5 . / . R2R3 G6').flatMap((stack, space) => stack.map((die) => ({ space, die })));
const STEP_SECONDS = STEPS.map((_, step) => (step === 0 ? 1.5 : 0.6));

/** A card's ghosts are filled, a die at a time. */
export function Plan({ bonus }: { readonly bonus: number }) {
  const built = useBeats(STEP_SECONDS);
  const building = STEPS.slice(0, built).reduce((soFar, { space, die }) => withDie(soFar, space, die), EMPTY_BUILDING);
  return (
    <Paper className={styles.plan}>
      <Drawing card={CARD} building={building} frame={frameFor((space) => heightOn(CARD, space))} />
      {built === STEPS.length && bonus > 0 && <b>{say('reveal.onPlan', { bonus })}</b>}
    </Paper>
  );
}

export function Materials({ options }: { readonly options: Options }) {
  return (
    <Paper className={styles.materials}>
      {materialsIn(options).map((material, order) => (
        <div key={material} style={inTurn(order)}>
          <div className={styles.example}>
            <Example material={material} options={options} />
          </div>
          <p>
            <b>{inWords(nameOf(material))}</b> {inWords(scoringRule(material, options))}
          </p>
        </div>
      ))}
    </Paper>
  );
}

export function Honours({ options, players }: RulesProps<Options>) {
  const [awards, prizes] = [awardsFor(players), prizesToPlayFor(options)];
  const honour = (kind: Award | Prize, order: number) => (
    <p key={kind} style={inTurn(order)}>
      <Emblem kind={kind} />
      <b>{say('victoryPoints', { count: worthOf(kind, options) })}</b>
      {inWords(isAward(kind) ? say('place', { place: order + 1 }) : prizeRule(kind))}
    </p>
  );
  return (
    <Paper className={styles.honours}>
      <div className={styles.awards}>{awards.map(honour)}</div>
      {prizes.length > 0 && <div>{prizes.map((prize, order) => honour(prize, awards.length + order))}</div>}
    </Paper>
  );
}
