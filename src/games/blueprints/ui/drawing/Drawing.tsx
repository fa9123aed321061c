import { type CSSProperties, memo, type ReactNode } from 'react';
import { at, inWords, range } from '#base';
import { classes } from '#ui';
import { COLUMN_PITCH, cornerOf, EDGE, GROUND, moveTo, NEAR_EDGES, OUTLINE, ROW_PITCH } from '../../art/projection.ts';
import type { Building } from '../../rules/building.ts';
import { type Card, isHatched, positionOf, SPACES } from '../../rules/card.ts';
import type { Die } from '../../rules/dice.ts';
import { Cube } from '../pieces/Die.tsx';
import { describeBuilding } from '../selectors/descriptions.ts';
import styles from './Drawing.module.css';
import { CARD_DEPTH, CARD_WIDTH, drawnHeight, type Frame, MARGIN, pointOf, type Spot } from './layout.ts';

interface Props {
  readonly card: Card | null;
  readonly building: Building;
  readonly frame: Frame;
  /** A die that is only being tried on its spot. */
  readonly trial?: Spot | null;
  isDimmed?(die: Die): boolean;
  /** Drawn over the dice, in the picture's units. */
  readonly notes?: ReactNode;
  /** Laid over the picture, which is their containing block. */
  readonly children?: ReactNode;
}

/** A building on its card, with ghosts where the card asks for more. It grows to fit the room that it is given. */
export function Drawing({ card, building, frame, trial, isDimmed, notes, children }: Props) {
  const { x, y, width, height } = frame;
  return (
    <div className={styles.room}>
      <div className={styles.picture} style={{ '--shape': width / height } as CSSProperties}>
        <svg viewBox={`${x} ${y} ${width} ${height}`} role="img" aria-label={inWords(describeBuilding(building, card))}>
          <Ground card={card} />
          {SPACES.map((space) => {
            const stack = at(building, space);
            return range(drawnHeight(card, building, space)).map((floor) => {
              const die = stack[floor];
              const isTrial = trial?.space === space && trial.floor === floor;
              return (
                <g key={`${space} ${floor}`} transform={moveTo(pointOf({ space, floor }))}>
                  {die ? (
                    <g className={classes(styles.die, isTrial && styles.trial, isDimmed?.(die) && styles.dimmed)}>
                      {isTrial && <path className={styles.halo} d={OUTLINE} />}
                      <Cube {...die} />
                    </g>
                  ) : (
                    <path className={styles.ghost} d={OUTLINE + NEAR_EDGES} />
                  )}
                </g>
              );
            });
          })}
          {notes}
        </svg>
        {children}
      </div>
    </div>
  );
}

const PAD = { from: -0.3 * EDGE, size: 1.6 * EDGE };
const HATCHING = range(9)
  .map((line) => {
    const along = (PAD.size * (line + 1)) / 5;
    const [start, end] = [Math.max(0, along - PAD.size), Math.min(along, PAD.size)];
    return `M${PAD.from + start} ${PAD.from + end}L${PAD.from + end} ${PAD.from + start}`;
  })
  .join('');

const NEAR = -MARGIN * EDGE;
const middles = (count: number, pitch: number) => range(count).map((index) => (index * pitch + 0.5) * EDGE);
const [COLUMN_LINES, ROW_LINES] = [middles(3, COLUMN_PITCH), middles(2, ROW_PITCH)];
/** They run through the spaces that are side by side. */
const CENTRE_LINES = [
  ...COLUMN_LINES.map((x) => `M${x} ${NEAR}v${CARD_DEPTH * EDGE}`),
  ...ROW_LINES.map((y) => `M${NEAR} ${y}h${CARD_WIDTH * EDGE}`),
].join('');
const DIMENSION_LINE = [
  `M${NEAR} ${NEAR - 36}h${CARD_WIDTH * EDGE}`,
  ...[NEAR, ...COLUMN_LINES, NEAR + CARD_WIDTH * EDGE].map((x) => `M${x} ${NEAR - 14}v-40m-12 8l24 20`),
].join('');

const Ground = memo(({ card }: { card: Card | null }) => (
  <g className={styles.ground} transform={GROUND}>
    <rect className={styles.card} x={NEAR} y={NEAR} width={CARD_WIDTH * EDGE} height={CARD_DEPTH * EDGE} />
    <path className={styles.centreLines} d={CENTRE_LINES} />
    <path className={styles.fine} d={DIMENSION_LINE} />
    {SPACES.map((space) => {
      const [right, back] = cornerOf(positionOf(space));
      const isClosed = card !== null && isHatched(card, space);
      return (
        <g key={space} transform={moveTo({ x: right * EDGE, y: back * EDGE })}>
          <rect
            className={isClosed ? styles.fine : styles.pad}
            x={PAD.from}
            y={PAD.from}
            width={PAD.size}
            height={PAD.size}
          />
          {isClosed && <path className={styles.fine} d={HATCHING} />}
        </g>
      );
    })}
  </g>
));
