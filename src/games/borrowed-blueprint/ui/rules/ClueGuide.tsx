import { Icon } from '../../../../ui/parts/Icon.tsx';
import parts from '../parts/parts.module.css';
import { rulesWords as words } from '../parts/wording.ts';
import styles from './Rules.module.css';

const SIDES = [
  { icon: 'check', title: words.fair, lines: words.fairClues },
  { icon: 'close', title: words.foul, lines: words.foulClues },
] as const;

/** What a director may say, and may not. */
export function ClueGuide() {
  return (
    <div className={parts.stack}>
      {SIDES.map(({ icon, title, lines }) => (
        <div key={icon} className={styles[icon]}>
          <h3>
            <Icon name={icon} /> {title}
          </h3>
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      ))}
    </div>
  );
}
