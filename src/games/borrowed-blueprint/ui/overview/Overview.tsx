import { useState } from 'react';
import { at } from '#base';
import { type OverviewProps, useSecondsUntil } from '#ui';
import { settingOf } from '../../language/setting.ts';
import { builderOf, directorOf } from '../../rules/teams.ts';
import type { Check, View } from '../../rules/view.ts';
import { CardBoard } from '../board/Boards.tsx';
import { InSetting } from '../board/InSetting.tsx';
import { cardTitle } from '../board/labels.ts';
import { say } from './messages/index.ts';
import styles from './Overview.module.css';
import { TeamSheet } from './TeamSheet.tsx';
import { TeamTile } from './TeamTile.tsx';
import { byTrouble, troubleOf } from './trouble.ts';
import { useIdleSeconds } from './useIdleSeconds.ts';
import { useSteadyOrder } from './useSteadyOrder.ts';

export type Props = OverviewProps<View, Check>;

/** The round in play, as the teacher sees it: the card, and every team at its work. */
export default function Overview(props: Props) {
  return (
    <InSetting {...settingOf(props.view.options)}>
      <Teams key={props.view.round} {...props} />
    </InSetting>
  );
}

function Teams(props: Props) {
  const { view, overview, clock, ready, offline, isPaused } = props;
  const { card, teams, benches, markings } = overview;
  const { buildSeconds } = view.options;
  const isBuilding = view.stage === 'build';
  const secondsLeft = useSecondsUntil(clock?.deadline ?? null, clock?.now);
  const idleSeconds = useIdleSeconds(
    benches.map(({ acts, grid }) => JSON.stringify([acts.length, grid])),
    isBuilding && !isPaused,
  );
  const troubles = teams.map((team, index) => {
    const crew = [directorOf(team, view.round), builderOf(team, view.round)];
    return troubleOf({
      marks: at(markings, index).marks,
      isOffline: crew.some((seat) => offline.includes(seat)),
      isBuilding,
      isReady: ready.includes(builderOf(team, view.round)),
      idleSeconds: at(idleSeconds, index),
      timeLeft: secondsLeft === null || buildSeconds === null ? null : secondsLeft / buildSeconds,
    });
  });
  const order = useSteadyOrder(byTrouble(troubles));
  const [opened, open] = useState<number | null>(null);
  return (
    <>
      <ul className={styles.teams}>
        <li className={styles.card}>
          <h2>{cardTitle(card, view.options)}</h2>
          <CardBoard card={card} />
          <p>{say('troubled', { count: troubles.filter(Boolean).length })}</p>
        </li>
        {order.map((team) => (
          <TeamTile key={team} {...props} team={team} trouble={at(troubles, team)} onOpen={() => open(team)} />
        ))}
      </ul>
      {opened !== null && <TeamSheet {...props} team={opened} onClose={() => open(null)} />}
    </>
  );
}
