import { useState } from 'react';
import { at } from '#base';
import { Button, type PuzzleProps, playCue } from '#ui';
import { type BestBuilding, buildingOf, type Placement } from '../../puzzles/best-building.ts';
import { parseDie } from '../../puzzles/notation.ts';
import { pointsOf } from '../../puzzles/search.ts';
import type { Space } from '../../rules/card.ts';
import { dieName } from '../../rules/names.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';
import { Board } from '../board/Board.tsx';
import { Slots } from '../play/Pool.tsx';
import { canMatchCard, type Offer } from '../selectors/prospects.ts';
import { say } from './messages/index.ts';
import styles from './Puzzle.module.css';

/** The lowest die that is left is in hand until another is picked, so a building takes six taps. */
export function BuildingBoard({ puzzle, draft, onDraft }: PuzzleProps<BestBuilding, readonly Placement[]>) {
  const [picked, setPicked] = useState<number | null>(null);
  const { card } = puzzle;
  const placements = draft ?? [];
  const dice = puzzle.dice.map(parseDie);
  const left = [...dice.keys()].filter((slot) => placements.every((placement) => placement.slot !== slot));
  const held = left.find((slot) => slot === picked) ?? left[0];
  const building = buildingOf(puzzle, placements);

  function offerAt(space: Space): Offer | null {
    if (held === undefined) return null;
    const after = buildingOf(puzzle, [...placements, { slot: held, space }]);
    return {
      gain: pointsOf(after, card) - pointsOf(building, card),
      losesBonus:
        canMatchCard({ card, building }, left.length) && !canMatchCard({ card, building: after }, left.length - 1),
    };
  }

  function place(space: Space): void {
    if (held === undefined) return;
    playCue('place');
    onDraft([...placements, { slot: held, space }]);
  }

  function pickUp(slot: number): void {
    setPicked(slot);
    if (!left.includes(slot)) onDraft(placements.filter((placement) => placement.slot !== slot));
  }

  function clear(): void {
    setPicked(null);
    onDraft(null);
  }

  return (
    <div className={styles.building}>
      <Board
        {...{ card, building, offerAt }}
        className={styles.board}
        turns={left.length}
        options={USUAL_OPTIONS}
        onPick={place}
      />
      <div className={styles.hand}>
        <p aria-live="polite">
          {held === undefined ? say('building.whole') : say('building.place', { die: dieName(at(dice, held)) })}
        </p>
        <Button kind="quiet" icon="close" disabled={placements.length === 0} onClick={clear}>
          {say('building.clear')}
        </Button>
        <Slots
          dice={dice}
          isUseless={(die) => !left.includes(dice.indexOf(die))}
          control={(slot) => ({
            'aria-disabled': false,
            'aria-pressed': slot === held,
            ...(!left.includes(slot) && { 'aria-label': say('building.built', { die: dieName(at(dice, slot)) }) }),
            onClick: () => pickUp(slot),
          })}
        />
      </div>
    </div>
  );
}
