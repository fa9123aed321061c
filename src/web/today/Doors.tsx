import { inWords } from '#base';
import { Icon } from '#ui';
import { Note } from '../parts/index.ts';
import { href, useShell } from '../shell/index.ts';
import styles from './Doors.module.css';
import { say } from './messages/index.ts';

const DOORS = [
  { page: 'puzzles', icon: 'hint' },
  { page: 'progress', icon: 'crown' },
  { page: 'slow', icon: 'send' },
] as const;

/** The ways on to the rest of a day's play. */
export function Doors() {
  const { boxes } = useShell();
  const pages = DOORS.map(({ page, icon }) => ({
    link: href(page),
    icon,
    title: say(`door.${page}`),
    detail: say(`doorDetail.${page}`),
  }));
  const tools = boxes.flatMap(({ id: game, tools: all = [] }) =>
    all.flatMap(({ id, title, today }) =>
      today ? { link: href('tool', game, id, ...today.path), icon: 'die' as const, title, detail: today.detail } : [],
    ),
  );
  return (
    <ul className={styles.doors}>
      {[...pages, ...tools].map(({ link, icon, title, detail }) => (
        <li key={link}>
          <a href={link}>
            <Icon name={icon} />
            <div>
              <h2>{inWords(title)}</h2>
              <Note>{inWords(detail)}</Note>
            </div>
            <Icon name="forward" />
          </a>
        </li>
      ))}
    </ul>
  );
}
