import { type ReactNode, useState } from 'react';
import { inWords, range, type Text } from '#base';
import { Button, classes, playCue } from '#ui';
import { type Building, diceOf, EMPTY_BUILDING, withDie } from '../../rules/building.ts';
import { type Card, DICE_IN_A_BUILDING, type Space } from '../../rules/card.ts';
import { type Die, MATERIALS } from '../../rules/dice.ts';
import { nameOf } from '../../rules/names.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';
import { Board } from '../board/Board.tsx';
import { message, say } from '../messages/index.ts';
import { FlatDie } from '../pieces/Die.tsx';
import { type Offer, offerOf } from '../selectors/prospects.ts';
import styles from './Calculator.module.css';

/** Stands in for no card: nothing on it is hatched, and it earns no bonus. */
const OPEN_GROUND = { card: '111/111', options: { ...USUAL_OPTIONS, bonus: 0 } };

interface Props {
  /** The building after each change, so that they can be undone. */
  readonly steps: readonly Building[];
  readonly card: Card | null;
  /** Stands in for the usual help. */
  readonly prompt?: string;
  /** Buttons beside Undo and Clear. */
  readonly children: ReactNode;
  onSteps(steps: readonly Building[]): void;
}

/** Copies a building that stands on a real table, and adds it up. */
export function Editor({ steps, card, prompt, children, onSteps }: Props) {
  const [die, setDie] = useState<Die>({ material: 'glass', value: 1 });
  const [refusal, setRefusal] = useState<Text | null>(null);

  const building = steps.at(-1) ?? EMPTY_BUILDING;
  const turns = DICE_IN_A_BUILDING - diceOf(building).length;

  function offerAt(space: Space): Offer {
    const ground = card ? { card, options: USUAL_OPTIONS } : OPEN_GROUND;
    if (turns === 0) return { refusal: message('calculator.full') };
    return offerOf({ card: ground.card, building }, space, die, turns, ground.options);
  }

  function goTo(next: readonly Building[]): void {
    onSteps(next);
    setRefusal(null);
  }

  function place(space: Space): void {
    const offer = offerAt(space);
    playCue('refusal' in offer ? 'refusal' : 'place');
    if ('refusal' in offer) setRefusal(offer.refusal);
    else goTo([...steps, withDie(building, space, die)]);
  }

  return (
    <div className={styles.room}>
      <div className={styles.calculator}>
        <Board card={card} building={building} turns={turns} options={USUAL_OPTIONS} offerAt={offerAt} onPick={place} />
        <div className={styles.controls}>
          <p
            role="status"
            className={classes(styles.status, prompt && !refusal && styles.asking, refusal && styles.refused)}
          >
            {refusal ? inWords(refusal) : (prompt ?? say('calculator.help'))}
          </p>
          <fieldset aria-label={say('calculator.material')}>
            {MATERIALS.map((material) => (
              <Button
                key={material}
                aria-pressed={material === die.material}
                onClick={() => setDie({ ...die, material })}
              >
                <FlatDie material={material} />
                {inWords(nameOf(material))}
              </Button>
            ))}
          </fieldset>
          <fieldset aria-label={say('calculator.value')} className={styles.values}>
            {range(6).map((index) => {
              const face = { ...die, value: index + 1 };
              return (
                <Button
                  key={index}
                  aria-label={`${face.value}`}
                  aria-pressed={face.value === die.value}
                  onClick={() => setDie(face)}
                >
                  <FlatDie {...face} />
                </Button>
              );
            })}
          </fieldset>
          <div>
            <Button icon="undo" onClick={() => goTo(steps.slice(0, -1))}>
              {say('calculator.undo')}
            </Button>
            <Button icon="close" onClick={() => diceOf(building).length > 0 && goTo([building, EMPTY_BUILDING])}>
              {say('calculator.clear')}
            </Button>
            {children}
          </div>
        </div>
      </div>
    </div>
  );
}
