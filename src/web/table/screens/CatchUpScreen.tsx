import { type ReactNode, useEffect, useState } from 'react';
import { at, inWords, type Text } from '#base';
import type { CatchUp } from '#table';
import { Button, classes, LinkButton } from '#ui';
import { tokenFor } from '../../device/index.ts';
import { api, href, tablePath } from '../../shell/index.ts';
import { HowToReel } from '../how-to/index.ts';
import { message, say } from '../messages/index.ts';
import { type TableContext, useTable } from '../parts/index.ts';
import styles from './CatchUp.module.css';
import { RevealScreen } from './RevealScreen.tsx';
import screen from './Screen.module.css';
import { Screen } from './Screen.tsx';

/** Somebody who has missed more than this is told of the rest in words. */
const MOST_REVEALS = 3;

/** What a player at a slow table has missed: each reveal as the others saw it, and then the whole story in words. */
export function CatchUpScreen({ onDone }: { onDone(): void }) {
  const context = useTable();
  const { table, room, connection } = context;
  const [missed, setMissed] = useState<CatchUp>();
  const [watched, setWatched] = useState(-1);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the game may move on while they read
  useEffect(() => {
    if (connection !== 'live') return;
    let isCurrent = true;
    // The game itself matters more than its story, so a failure only skips that.
    api<CatchUp>(`${tablePath(table.id)}/catch-up`, { token: tokenFor(table.id) }).then(
      (answer) => isCurrent && setMissed(answer),
      () => isCurrent && onDone(),
    );
    return () => {
      isCurrent = false;
    };
  }, [table.id, table.phase, connection, onDone]);

  const reveals = [...(missed?.moments.entries() ?? [])].filter(([, { hasReveal }]) => hasReveal && room.Reveal);
  const [place, reveal] = reveals.slice(-MOST_REVEALS).find(([index]) => index > watched) ?? [];
  const lines = missed ? storyOf(missed, context) : [];
  const hasHowTo = missed?.isFirstLook && missed.isNewGame && room.howTo !== undefined;
  const lastGame = missed?.isFirstLook ? table.played.at(-1) : undefined;
  const [hasLearnt, setLearnt] = useState(false);
  const isEmpty = missed !== undefined && !reveal && lines.length === 0 && (!hasHowTo || hasLearnt) && !lastGame;
  useEffect(() => {
    if (isEmpty) onDone();
  }, [isEmpty, onDone]);

  if (!missed || isEmpty) return null;
  if (hasHowTo && !hasLearnt) {
    return (
      <Card key="how-to" title={say('table.rulesOf', { title: room.game.title })} onClose={() => setLearnt(true)}>
        <HowToReel className={styles.reel} />
      </Card>
    );
  }
  if (reveal) return <RevealScreen key={place} view={reveal.view} onClose={() => setWatched(place ?? watched)} />;
  return (
    <Card title={missed.isFirstLook ? say('catchUp.first') : say('catchUp.title')} onClose={onDone}>
      <ol>
        {[...lines.entries()].map(([number, { text, isLapse }]) => (
          <li key={number} className={classes(isLapse && styles.lapse)}>
            {inWords(text)}
          </li>
        ))}
      </ol>
      {lastGame && (
        <LinkButton href={href('replay', 'table', table.id, lastGame)}>{say('catchUp.lastGame')}</LinkButton>
      )}
    </Card>
  );
}

function Card({ title, children, onClose }: { title: string; children: ReactNode; onClose(): void }) {
  return (
    <>
      <Screen>
        <section className={styles.card} aria-label={title}>
          <h2>{title}</h2>
          {children}
        </section>
      </Screen>
      <div className={screen.footer}>
        <Button kind="main" onClick={onClose}>
          {say('table.continue')}
        </Button>
      </div>
    </>
  );
}

function storyOf({ from, moments }: CatchUp, { table, room, names }: TableContext): { text: Text; isLapse?: true }[] {
  return moments.flatMap(({ view, lapses }, index) => [
    ...lapses.map(({ seat, played }) => ({
      text: message(`news.lapsed-${played}`, { name: at(names, seat), isOwn: seat === table.seat }),
      isLapse: true as const,
    })),
    ...room.narrate(moments[index - 1]?.view ?? from, view, names).map((text) => ({ text })),
  ]);
}
