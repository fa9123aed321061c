import { useState } from 'react';
import { at, replaced, sum } from '#base';
import { Button, classes, Sheet } from '#ui';
import type { Building } from '../../rules/building.ts';
import { type Card, cardWith, heightOn, isCard, SPACES } from '../../rules/card.ts';
import { say } from '../messages/index.ts';
import theme from '../pieces/theme.module.css';
import { spaceName } from '../selectors/descriptions.ts';
import styles from './Calculator.module.css';

interface Props {
  readonly card: Card | null;
  readonly building: Building;
  onChange(card: Card | null): void;
  onClose(): void;
}

const HEIGHTS = 4;

function judge(heights: readonly number[], building: Building): { card: Card | null; verdict: string } {
  const card = cardWith(heights);
  if (!isCard(card)) return { card: null, verdict: say('card.wrongTotal', { total: sum(heights) }) };
  const blocked = SPACES.find((space) => heights[space] === 0 && at(building, space).length > 0);
  return blocked === undefined
    ? { card, verdict: say('card.inUse') }
    : { card: null, verdict: say('card.builtOn', { space: spaceName(blocked) }) };
}

/** Copies a real card, a tap at a time. The calculator uses it for as long as it is one that the building can stand on. */
export function CardPicker({ card, building, onChange, onClose }: Props) {
  const [heights, setHeights] = useState(() => SPACES.map((space) => (card ? heightOn(card, space) : 0)));
  function change(next: number[]): void {
    setHeights(next);
    onChange(judge(next, building).card);
  }

  return (
    <Sheet title={say('card.title')} onClose={onClose}>
      <p>{say('card.help')}</p>
      <div className={classes(theme.sheet, styles.heights)}>
        {SPACES.map((space) => {
          const height = at(heights, space);
          return (
            <button
              key={space}
              type="button"
              className={classes(height === 0 && styles.hatched)}
              aria-label={say('card.height', { space: spaceName(space), height })}
              onClick={() => change(replaced(heights, space, (height + 1) % HEIGHTS))}
            >
              {height > 0 && height}
            </button>
          );
        })}
      </div>
      <p role="status">{judge(heights, building).verdict}</p>
      <Button onClick={() => change(SPACES.map(() => 0))}>{say('card.none')}</Button>
    </Sheet>
  );
}
