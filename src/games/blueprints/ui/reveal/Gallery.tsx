import { at, inWords, range, sum } from '#base';
import { classes, PlayerName } from '#ui';
import type { Site } from '../../rules/building.ts';
import { MATERIALS } from '../../rules/dice.ts';
import { nameOf } from '../../rules/names.ts';
import type { Options } from '../../rules/options.ts';
import { LINES, type Line, score } from '../../rules/scoring.ts';
import { Annotations } from '../drawing/Annotations.tsx';
import { Drawing } from '../drawing/Drawing.tsx';
import { closeFrameFor, drawnHeight } from '../drawing/layout.ts';
import { say } from '../messages/index.ts';
import { Emblem, Swatch } from '../pieces/Emblem.tsx';
import theme from '../pieces/theme.module.css';
import type { Won } from '../selectors/honours.ts';
import styles from './Gallery.module.css';

/** Keeps the dice of neighbouring pictures about one size. */
const DICE_ACROSS = 6.8;

interface Props {
  readonly sites: readonly Site[];
  readonly names: readonly string[];
  readonly options: Options;
  /** The lines that have been added up so far. */
  readonly counted?: readonly Line[];
  /** The line that is being added up now. */
  readonly lit?: Line;
  readonly honours?: readonly Won[];
  /** Off where the names are captions, and not players. */
  readonly hasBadges?: boolean;
}

/** Everyone's building, side by side, with its points. */
export function Gallery({ sites, names, options, counted = LINES, lit, honours = [], hasBadges = true }: Props) {
  const litMaterial = lit === 'bonus' ? undefined : lit;
  const annotated = litMaterial ? [litMaterial] : MATERIALS.filter((material) => counted.includes(material));
  return (
    <ul className={styles.gallery} data-players={sites.length}>
      {range(sites.length).map((seat) => {
        const { card, building } = at(sites, seat);
        const points = score(building, card, options);
        const total = sum(counted.map((line) => points[line]));
        return (
          <li key={seat} className={classes(theme.sheet, styles.plate)} aria-label={at(names, seat)}>
            <p className={styles.top}>
              {hasBadges ? <PlayerName seat={seat} names={names} /> : <strong>{at(names, seat)}</strong>}
              <span className="visually-hidden"> {say('ledger.total')} </span>
              <b key={total}>{total}</b>
            </p>
            <div className={styles.drawing}>
              <Drawing
                card={card}
                building={building}
                frame={closeFrameFor((space) => drawnHeight(card, building, space), DICE_ACROSS)}
                isDimmed={(die) => litMaterial !== undefined && die.material !== litMaterial}
                notes={<Annotations building={building} materials={annotated} options={options} />}
              />
              {lit === 'bonus' && (
                <p className={classes(styles.stamp, points.bonus === 0 && styles.missed)}>
                  {points.bonus > 0 ? say('reveal.onPlan', { bonus: points.bonus }) : say('reveal.offPlan')}
                </p>
              )}
            </div>
            <p className={styles.honours}>
              {honours
                .filter((won) => won.seat === seat)
                .map(({ kind }) => (
                  <span key={kind}>
                    <Emblem kind={kind} /> {inWords(nameOf(kind))}{' '}
                  </span>
                ))}
            </p>
            <p className={styles.lines}>
              {LINES.map((line) => (
                <span key={line} className={classes(line === lit && styles.lit)}>
                  <Swatch line={line} />
                  <span className="visually-hidden">{inWords(nameOf(line))} </span>
                  {counted.includes(line) ? points[line] : '·'}{' '}
                </span>
              ))}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
