import { useMemo } from 'react';
import { replay } from '#engine';
import { choicesIn } from '#lab';
import { DeadEnd, Page } from '../parts/index.ts';
import { href } from '../shell/index.ts';
import { exerciseAfter, exercisesIn } from './form.ts';
import { linkTo } from './links.ts';
import { say } from './messages/index.ts';
import styles from './Practice.module.css';
import { Retrying } from './Retrying.tsx';
import type { Played } from './useForm.ts';

/** One of the player's own mistakes, by its game in "My games" and its event there. */
export function PracticePage({ played, id, event }: { played: readonly Played[]; id: string; event: number }) {
  const { room, counted = [] } = played.find((each) => each.counted.some((saved) => saved.id === id)) ?? {};
  const saved = counted.find((each) => each.id === id);
  const mistake = saved?.mistakes?.find((each) => each.event === event);
  const opened = useMemo(() => room && saved && { room, ...replay([room.game], saved.record) }, [room, saved]);
  const choice = opened && choicesIn(opened).find((each) => each.event === event && each.seat === saved?.seat);
  if (!opened || !saved || !mistake || !choice) return <DeadEnd title={say('practice.missing')} />;

  const exercise = { saved, mistake };
  const own = exercisesIn(counted);
  const next =
    exerciseAfter(own, exercise) ?? exercisesIn(played.flatMap((each) => (each.room === room ? [] : each.counted)))[0];
  return (
    <Page
      title={say('practice.title')}
      theme={opened.room.theme}
      back={href('progress')}
      tools={<span className={styles.left}>{say('practice.left', { count: own.length })}</span>}
    >
      <Retrying {...{ opened, choice, exercise }} next={next && linkTo(next)} />
    </Page>
  );
}
