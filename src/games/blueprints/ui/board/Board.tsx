import { classes, Later } from '#ui';
import { type Building, withDie } from '../../rules/building.ts';
import { type Card, isHatched, type Space } from '../../rules/card.ts';
import type { Die } from '../../rules/dice.ts';
import type { Options } from '../../rules/options.ts';
import { Drawing } from '../drawing/Drawing.tsx';
import { drawnHeight, frameFor } from '../drawing/layout.ts';
import theme from '../pieces/theme.module.css';
import { nextFloor, type Offer } from '../selectors/prospects.ts';
import styles from './Board.module.css';
import { Ledger } from './Ledger.tsx';
import { Spaces } from './Spaces.tsx';

/** A die that is not yet part of the building: it is being tried out, or is on its way to the table. */
export interface Trial {
  readonly space: Space;
  readonly die: Die;
}

interface Props {
  readonly card: Card | null;
  readonly building: Building;
  /** Dice still to come, the one on trial among them. */
  readonly turns: number;
  readonly options: Options;
  /** Leave it out where a tap builds at once. */
  readonly trial?: Trial | null;
  /** Leaves the player to work out what a die would earn. */
  readonly hidesGains?: boolean;
  readonly className?: string;
  offerAt(space: Space): Offer | null;
  onPick(space: Space): void;
}

/** The sheet that a player builds on: the drawing, its spaces to tap, and its points. */
export function Board({ card, building, turns, options, trial, hidesGains, className, offerAt, onPick }: Props) {
  const shown = trial ? withDie(building, trial.space, trial.die) : building;
  const counted = trial && !hidesGains ? { building: shown, turns: turns - 1 } : { building, turns };
  // There is always room for one more die and its tag, so that the picture keeps still while a player tries things out.
  const frame = frameFor((space) =>
    card && isHatched(card, space) ? 0 : Math.max(drawnHeight(card, building, space), nextFloor(building, space) + 1.3),
  );
  return (
    <div className={classes(theme.sheet, styles.board, className)}>
      <div className={styles.drawing}>
        <Drawing
          card={card}
          building={shown}
          frame={frame}
          trial={trial && { space: trial.space, floor: nextFloor(building, trial.space) }}
        >
          <Spaces
            card={card}
            building={building}
            frame={frame}
            chosen={trial === null ? null : trial?.space}
            hidesGains={hidesGains}
            offerAt={offerAt}
            onPick={onPick}
          />
        </Drawing>
      </div>
      <Later>
        <Ledger card={card} {...counted} options={options} />
      </Later>
    </div>
  );
}
