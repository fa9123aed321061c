import { at } from '../../../../base/lists.ts';
import { classes } from '../../../../ui/parts/classes.ts';
import type { ScreenProps } from '../../../../ui/room.ts';
import { MATERIALS } from '../../rules/dice.ts';
import type { View } from '../../rules/view.ts';
import { Swatch } from '../pieces/Emblem.tsx';
import theme from '../pieces/theme.module.css';
import { latestTakes } from '../selectors/prospects.ts';
import { LABELS, NAMES, PROMPTS, scoringRule, tellTakes } from '../wording.ts';
import { Builders } from './Builders.tsx';
import { Pool } from './Pool.tsx';
import styles from './Stage.module.css';

/** What everyone can see: the pool, and the dice that each player has carried behind their screen. */
export function Stage({ view, names }: ScreenProps<View>) {
  return (
    <div className={styles.stage} data-players={view.players}>
      <div className={classes(theme.sheet, styles.board)}>
        <div className={styles.news}>
          {view.step !== 'over' && <h2>{PROMPTS.wait(at(names, view.mover))}</h2>}
          <p key={view.takes.length}>{tellTakes(latestTakes(view), names)}</p>
        </div>
        <Pool view={view} />
        <ul className={styles.key} aria-label={LABELS.scoringKey}>
          {MATERIALS.map((material) => (
            <li key={material}>
              <Swatch line={material} />
              <p>
                <b>{NAMES[material]}</b> {scoringRule(material, view.options)}
              </p>
            </li>
          ))}
        </ul>
      </div>
      <Builders view={view} names={names} className={styles.builders} />
    </div>
  );
}
