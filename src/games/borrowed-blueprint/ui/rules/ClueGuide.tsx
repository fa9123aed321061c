import { Icon } from '#ui';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import styles from './Rules.module.css';

const SIDES = [
  { icon: 'check', title: 'fair', lines: ['corners', 'distances', 'neighbours'] },
  { icon: 'close', title: 'foul', lines: ['coordinate', 'line', 'code'] },
] as const;

/** What a director may say, and may not. */
export function ClueGuide() {
  return (
    <div className={parts.stack}>
      {SIDES.map(({ icon, title, lines }) => (
        <div key={icon} className={styles[icon]}>
          <h3>
            <Icon name={icon} /> {say(`guide.${title}`)}
          </h3>
          {lines.map((line) => (
            <p key={line}>{say(`guide.${line}`)}</p>
          ))}
        </div>
      ))}
    </div>
  );
}
