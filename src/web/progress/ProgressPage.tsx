import { inWords } from '#base';
import { LinkButton } from '#ui';
import { Progress } from '../lab/index.ts';
import { Note, Page, Panel } from '../parts/index.ts';
import { href } from '../shell/index.ts';
import { commonLapses, costlyCounts, exercisesIn, latestOf, rungsOf } from './form.ts';
import { Ladder } from './Ladder.tsx';
import { linkTo } from './links.ts';
import { say } from './messages/index.ts';
import styles from './Progress.module.css';
import { Trend } from './Trend.tsx';
import { type Played, useReviewing } from './useForm.ts';

const LAPSES_SHOWN = 3;

export function ProgressPage({ played }: { played: readonly Played[] }) {
  const reviewed = useReviewing(played);
  return (
    <Page title={say('title')} back={href('today')}>
      <div className={styles.games}>
        {played.map((each) => (
          <GameForm key={each.room.game.id} {...each} reviewed={reviewed} />
        ))}
      </div>
      <Note>{say('counted')}</Note>
    </Page>
  );
}

/** A game with neither named bots nor a coach has nothing to show. */
function GameForm({ room, counted, reviewed }: Played & { reviewed: number | null }) {
  const { game } = room;
  const rungs = rungsOf(game, counted);
  if (rungs.length === 0 && !game.coach) return null;
  const latest = latestOf(counted);
  const counts = costlyCounts(latest);
  const lapses = commonLapses(game, latest).slice(0, LAPSES_SHOWN);
  const exercises = exercisesIn(counted);
  return (
    <Panel title={game.title} className={styles.game}>
      {rungs.length > 0 && <Ladder room={room} rungs={rungs} />}
      {game.coach && <h3>{say('trend.title')}</h3>}
      {game.coach && latest.length === 0 && <Note>{say('trend.none')}</Note>}
      {counts.length > 0 && <Trend counts={counts} />}
      {reviewed !== null && counts.length < latest.length && <Progress label={say('reviewing')} fraction={reviewed} />}
      {lapses.length > 0 && (
        <>
          <h3>{say('lapses.title')}</h3>
          <ol className={styles.lapses}>
            {lapses.map(({ lapse, count }) => (
              <li key={lapse.id}>
                <strong>{inWords(lapse.title)}</strong> <span>{say('lapses.count', { count })}</span>
                <Note>{inWords(lapse.advice)}</Note>
              </li>
            ))}
          </ol>
        </>
      )}
      {exercises[0] && (
        <LinkButton icon="undo" href={linkTo(exercises[0])}>
          {say('practice.open', { count: exercises.length })}
        </LinkButton>
      )}
    </Panel>
  );
}
