import { range } from '#base';
import { classes, LinkButton } from '#ui';
import { Note, Panel } from '../../parts/index.ts';
import { href, useShell } from '../../shell/index.ts';
import { dayInWords, daysAfter, FIRST_DATE, numberOf } from './calendar.ts';
import styles from './Day.module.css';
import { say } from './messages/index.ts';
import type { Dailies } from './useDailies.ts';

const DAYS = 7;

/** The streak, and the way to past days: seven at a time, counting back from today. */
export function Week({ date, dailies }: { date: string; dailies: Dailies }) {
  const { boxes } = useShell();
  const { today, streak } = dailies;
  const weeksBack = Math.max(0, Math.floor((numberOf(today) - numberOf(date)) / DAYS));
  const last = daysAfter(today, -DAYS * weeksBack);
  const earlier = daysAfter(last, -DAYS);
  const days = range(DAYS).map((index) => daysAfter(earlier, index + 1));
  const linkTo = (day: string) => (day === today ? href('today') : href('today', day));

  function dayOf(day: string) {
    const results = boxes.map(({ id }) => ({ id, result: dailies.resultOf({ game: id, date: day }) }));
    const count = results.filter(({ result }) => result).length;
    return (
      <a
        key={day}
        href={linkTo(day)}
        aria-current={day === date && 'date'}
        aria-label={say('week.day', { day: dayInWords(day, { dateStyle: 'full' }), count })}
      >
        <small>{dayInWords(day, { weekday: 'narrow' })}</small>
        <strong>{dayInWords(day, { day: 'numeric' })}</strong>
        <span className={styles.dots}>
          {results.map(({ id, result }) => (
            <i key={id} className={classes(result && (result.isLate ? styles.late : styles.kept))} />
          ))}
        </span>
      </a>
    );
  }

  return (
    <Panel title={say('streak.days', { days: streak })} className={styles.streak}>
      <nav className={styles.week} aria-label={say('week.title')}>
        {days.filter((day) => day >= FIRST_DATE).map(dayOf)}
      </nav>
      <footer>
        {earlier >= FIRST_DATE && (
          <LinkButton kind="quiet" icon="back" href={linkTo(earlier)} aria-label={say('week.earlier')} />
        )}
        <Note>{say('streak.how')}</Note>
        {last < today && (
          <LinkButton kind="quiet" icon="forward" href={linkTo(daysAfter(last, DAYS))} aria-label={say('week.later')} />
        )}
      </footer>
    </Panel>
  );
}
