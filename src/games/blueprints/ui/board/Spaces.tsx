import { at, inWords, sentences } from '#base';
import { classes, Later } from '#ui';
import { EDGE } from '../../art/projection.ts';
import type { Building } from '../../rules/building.ts';
import { type Card, isHatched, SPACES, type Space } from '../../rules/card.ts';
import { type Frame, pointOf } from '../drawing/layout.ts';
import { say } from '../messages/index.ts';
import { Swatch } from '../pieces/Emblem.tsx';
import { describeSpace } from '../selectors/descriptions.ts';
import { nextFloor, type Offer, tellOffer } from '../selectors/prospects.ts';
import styles from './Spaces.module.css';

interface Props {
  readonly card: Card | null;
  readonly building: Building;
  readonly frame: Frame;
  /** The space that the die is being tried on. Leave it out where a tap builds at once. */
  readonly chosen?: Space | null;
  readonly hidesGains?: boolean;
  offerAt(space: Space): Offer | null;
  onPick(space: Space): void;
}

const LANE = 1.14 * EDGE;

/** A button over each open stack of a drawing. They stay with no die in hand, so that focus has somewhere to be. */
export function Spaces({ card, building, frame, chosen, hidesGains, offerAt, onPick }: Props) {
  const share = (length: number, whole: number) => `${(100 * length) / whole}%`;
  return (
    <fieldset aria-label={say('board.spaces')}>
      {SPACES.filter((space) => card === null || !isHatched(card, space)).map((space) => {
        const terms = offerAt(space);
        const fit = terms && 'gain' in terms ? terms : null;
        const outcome = terms && !(fit && hidesGains) ? [tellOffer(terms)] : [];
        const spot = { space, floor: nextFloor(building, space) };
        const top = pointOf(spot, 0.5, 0, 1.2);
        const tag = pointOf(spot, 0.5, 0, space === chosen ? 1.55 : 0.48);
        const foot = pointOf({ space, floor: 0 }, 0.5, 0, -0.3);
        return (
          <button
            key={space}
            type="button"
            className={styles.space}
            style={{
              left: share(top.x - frame.x, frame.width),
              top: share(top.y - frame.y, frame.height),
              width: share(LANE, frame.width),
              height: share(foot.y - top.y, frame.height),
            }}
            data-drop={space}
            data-meaning={chosen === undefined ? `stack ${space}` : undefined}
            aria-label={inWords(sentences([describeSpace(space, at(building, space), card), ...outcome]))}
            aria-pressed={chosen === undefined ? undefined : space === chosen}
            aria-disabled={terms === null}
            onClick={() => onPick(space)}
          >
            <Later>
              {fit && (
                <span
                  className={classes(styles.gain, fit.losesBonus && styles.offPlan)}
                  style={{ top: share(tag.y - top.y, foot.y - top.y) }}
                >
                  {hidesGains ? '?' : `+${fit.gain}`}
                  {fit.losesBonus && (
                    <small>
                      <Swatch line="bonus" />
                    </small>
                  )}
                </span>
              )}
            </Later>
          </button>
        );
      })}
    </fieldset>
  );
}
