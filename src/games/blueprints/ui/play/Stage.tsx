import { inWords } from '#base';
import { classes, type ScreenProps } from '#ui';
import { nameOf } from '../../rules/names.ts';
import { materialsIn } from '../../rules/options.ts';
import type { View } from '../../rules/view.ts';
import { say } from '../messages/index.ts';
import { Swatch } from '../pieces/Emblem.tsx';
import theme from '../pieces/theme.module.css';
import { scoringRule } from '../selectors/descriptions.ts';
import { tellMover, tellTakes } from '../selectors/news.ts';
import { latestTakes } from '../selectors/prospects.ts';
import { Builders } from './Builders.tsx';
import { Pool } from './Pool.tsx';
import styles from './Stage.module.css';

/** What everyone can see: the pool, and the dice that each player has carried behind their screen. */
export function Stage({ view, names }: ScreenProps<View>) {
  return (
    <div className={styles.stage} data-players={view.players}>
      <div className={classes(theme.sheet, styles.board)}>
        <div className={styles.news}>
          {view.step !== 'over' && <h2>{inWords(tellMover(view, names))}</h2>}
          <p key={view.takes.length}>{inWords(tellTakes(latestTakes(view), names))}</p>
        </div>
        <Pool view={view} />
        <ul className={styles.key} aria-label={say('stage.scoring')}>
          {materialsIn(view.options).map((material) => (
            <li key={material}>
              <Swatch line={material} />
              <p>
                <b>{inWords(nameOf(material))}</b> {inWords(scoringRule(material, view.options))}
              </p>
            </li>
          ))}
        </ul>
      </div>
      <Builders view={view} names={names} className={styles.builders} />
    </div>
  );
}
