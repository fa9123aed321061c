import { useState } from 'react';
import { Button, LinkButton, type ToolProps, useStored } from '#ui';
import { type Building, EMPTY_BUILDING } from '../../rules/building.ts';
import type { Card } from '../../rules/card.ts';
import { say } from '../messages/index.ts';
import styles from './Calculator.module.css';
import { CardPicker } from './CardPicker.tsx';
import { Editor } from './Editor.tsx';
import { ScorePad } from './ScorePad.tsx';

/** Does the sums for a real box: of one building or, under `game`, of a whole game. */
export function Calculator({ path: [part, entry], linkTo }: ToolProps) {
  const isGame = part === 'game';
  const tabs = (
    <nav className={styles.tabs} aria-label={say('calculator.parts')}>
      <LinkButton href={linkTo()} aria-current={!isGame}>
        {say('calculator.building')}
      </LinkButton>
      <LinkButton href={linkTo('game')} aria-current={isGame}>
        {say('calculator.game')}
      </LinkButton>
    </nav>
  );
  return (
    <div className={styles.page}>
      {entry === undefined && tabs}
      {isGame ? <ScorePad entry={entry} linkTo={(...within) => linkTo('game', ...within)} /> : <OneBuilding />}
    </div>
  );
}

function OneBuilding() {
  const [steps, setSteps] = useStored<readonly Building[]>('blueprints.calculator.steps', []);
  const [card, setCard] = useStored<Card | null>('blueprints.calculator.card', null);
  const [isPickingCard, setPickingCard] = useState(false);
  const building = steps.at(-1) ?? EMPTY_BUILDING;
  return (
    <>
      <Editor steps={steps} card={card} onSteps={setSteps}>
        <Button onClick={() => setPickingCard(true)}>
          {card ? say('calculator.card', { card }) : say('calculator.addCard')}
        </Button>
      </Editor>
      {isPickingCard && (
        <CardPicker card={card} building={building} onChange={setCard} onClose={() => setPickingCard(false)} />
      )}
    </>
  );
}
