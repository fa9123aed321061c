import { Icon } from '#ui';
import { Note } from '../parts/index.ts';
import { href } from '../shell/index.ts';
import styles from './Doors.module.css';
import { say } from './messages/index.ts';

const DOORS = [
  { page: 'puzzles', icon: 'hint' },
  { page: 'progress', icon: 'crown' },
  { page: 'slow', icon: 'send' },
] as const;

/** The ways on to the rest of a day's play. */
export function Doors() {
  return (
    <ul className={styles.doors}>
      {DOORS.map(({ page, icon }) => (
        <li key={page}>
          <a href={href(page)}>
            <Icon name={icon} />
            <div>
              <h2>{say(`door.${page}`)}</h2>
              <Note>{say(`doorDetail.${page}`)}</Note>
            </div>
            <Icon name="forward" />
          </a>
        </li>
      ))}
    </ul>
  );
}
