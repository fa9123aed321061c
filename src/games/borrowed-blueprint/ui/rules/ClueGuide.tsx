import { inWords } from '../../../../base/catalogue/index.ts';
import { Icon } from '../../../../ui/parts/Icon.tsx';
import { message } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import styles from './Rules.module.css';

const SIDES = [
  {
    icon: 'check',
    title: message('guide.fair'),
    lines: [message('guide.corners'), message('guide.distances'), message('guide.neighbours')],
  },
  {
    icon: 'close',
    title: message('guide.foul'),
    lines: [message('guide.coordinate'), message('guide.line'), message('guide.code')],
  },
] as const;

/** What a director may say, and may not. */
export function ClueGuide() {
  return (
    <div className={parts.stack}>
      {SIDES.map(({ icon, title, lines }) => (
        <div key={icon} className={styles[icon]}>
          <h3>
            <Icon name={icon} /> {inWords(title)}
          </h3>
          {lines.map((line) => (
            <p key={line.key}>{inWords(line)}</p>
          ))}
        </div>
      ))}
    </div>
  );
}
