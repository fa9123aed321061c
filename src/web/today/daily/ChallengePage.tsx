import { inWords } from '#base';
import { findGame } from '#engine';
import { Button, type Daily, LinkButton } from '#ui';
import { openDaily, twistOn } from '../../client/index.ts';
import type { Challenge } from '../../device/index.ts';
import { BoxArt, DeadEnd, Note, notifyFailure, Page, Row } from '../../parts/index.ts';
import { go, href, useRoom, useShell } from '../../shell/index.ts';
import { Cards } from './Cards.tsx';
import styles from './Challenge.module.css';
import { dateAt, dayInWords, numberOf } from './calendar.ts';
import { type Dare, useDare } from './dares.ts';
import { say } from './messages/index.ts';
import { findPar } from './par.ts';
import { Result } from './Result.tsx';
import type { Dailies } from './useDailies.ts';

interface Props {
  readonly challenge: Challenge;
  readonly dailies: Dailies;
}

/** One game's challenge on one day: what it asks or, once it is finished, how it went. */
export function ChallengePage({ challenge, dailies, query }: Props & { readonly query: URLSearchParams }) {
  const { game, date } = challenge;
  const box = findGame(useShell().boxes, game);
  const { daily } = useRoom(game);
  const dare = useDare(challenge, query);
  if (!daily) return <DeadEnd title={say('challenge.none', { game: box.title })} />;
  const { today, streak } = dailies;
  const twist = twistOn(daily, date);
  const result = dailies.resultOf(challenge);
  const isPast = date < today;

  return (
    <Page title={box.title} back={isPast ? href('today', date) : href('today')}>
      <div className={styles.challenge}>
        <header className={styles.twist}>
          <BoxArt box={box} className={result ? styles.thumb : styles.cover} />
          <div>
            <Note>
              {say('challenge.day', { number: numberOf(date), day: dayInWords(date, { dateStyle: 'long' }) })}
            </Note>
            <h2>{inWords(twist.title)}</h2>
            {!result && <p>{inWords(twist.about)}</p>}
          </div>
        </header>
        {result ? (
          <>
            <Result title={box.title} daily={daily} result={result} streak={streak} dare={dare} />
            <h2 className={styles.more}>{say(isPast ? 'challenge.todays' : 'challenge.others')}</h2>
            <Cards date={today} dailies={dailies} but={date === today ? game : undefined} />
          </>
        ) : (
          <Briefing challenge={challenge} dailies={dailies} daily={daily} dare={dare} hasLesson={box.hasLesson} />
        )}
      </div>
    </Page>
  );
}

interface BriefingProps extends Props {
  readonly daily: Daily;
  readonly dare?: Dare;
  readonly hasLesson?: boolean;
}

function Briefing({ challenge, dailies, daily, dare, hasLesson }: BriefingProps) {
  const shell = useShell();
  const isBegun = dailies.isBegun(challenge);

  async function play(): Promise<void> {
    const id = await openDaily(shell, daily, challenge, challenge.date < dateAt(Date.now()));
    findPar(shell, daily, challenge);
    go(href('local', id));
  }

  return (
    <>
      {dare && (
        <p className={styles.dare}>
          {dare.name
            ? say('dare.named', { name: dare.name, score: dare.score })
            : say('dare.unnamed', { score: dare.score })}
        </p>
      )}
      <p>{inWords(daily.goal)}</p>
      <Button kind="main" icon="play" onClick={() => play().catch(notifyFailure)}>
        {say(isBegun ? 'card.resume' : 'challenge.begin')}
      </Button>
      <Note>{say(challenge.date < dailies.today && !isBegun ? 'challenge.late' : 'challenge.terms')}</Note>
      {hasLesson && !isBegun && (
        <Row>
          <LinkButton kind="quiet" icon="rules" href={href('learn', challenge.game)}>
            {say('challenge.learn')}
          </LinkButton>
        </Row>
      )}
    </>
  );
}
