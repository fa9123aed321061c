import { capitalised } from '#base';
import { LinkButton } from '#ui';
import { DeadEnd, Note, Page } from '../../parts/index.ts';
import { href } from '../../shell/index.ts';
import { Cards } from './Cards.tsx';
import { ChallengePage } from './ChallengePage.tsx';
import { dayInWords, hasBegun, numberOf } from './calendar.ts';
import styles from './Day.module.css';
import { say } from './messages/index.ts';
import type { Dailies } from './useDailies.ts';
import { Week } from './Week.tsx';

/** A day's challenges, and the week that it is in. */
export function Day({ date, dailies }: { date: string; dailies: Dailies }) {
  return (
    <>
      <section className={styles.day} aria-label={say('day.challenges')}>
        <header>
          <h2>{capitalised(dayInWords(date, { dateStyle: 'full' }))}</h2>
          <Note>{say(date < dailies.today ? 'day.pastNumber' : 'day.number', { number: numberOf(date) })}</Note>
        </header>
        <Cards date={date} dailies={dailies} />
      </section>
      <Week date={date} dailies={dailies} />
    </>
  );
}

interface Props {
  /** As the address has them. Without a game, the page is of all that day's challenges. */
  readonly date: string;
  readonly game: string;
  readonly query: URLSearchParams;
  readonly dailies: Dailies;
}

export function DatedPage({ date, game, query, dailies }: Props) {
  if (!hasBegun(date, Date.now())) {
    return (
      <DeadEnd title={say('day.none')}>
        <LinkButton href={href('today')}>{say('challenge.todays')}</LinkButton>
      </DeadEnd>
    );
  }
  if (game) return <ChallengePage challenge={{ game, date }} dailies={dailies} query={query} />;
  return (
    <Page title={say(date < dailies.today ? 'day.past' : 'day.challenges')} back={href('today')}>
      <Day date={date} dailies={dailies} />
    </Page>
  );
}
