import { useState } from 'react';
import { Button, LinkButton } from '../../ui/Button.tsx';
import type { Box } from '../../ui/room.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import { serverInfo } from '../api.ts';
import { Emblem } from '../parts/Emblem.tsx';
import { Note, useTitle } from '../parts/Page.tsx';
import { PreferenceFields } from '../parts/PreferenceFields.tsx';
import { href } from '../route.ts';
import { useShell } from '../shell.ts';
import { useLoaded } from '../useLoaded.ts';
import { say } from '../wording.ts';
import { CodeForm } from './CodeForm.tsx';
import styles from './Home.module.css';
import { Unfinished } from './Unfinished.tsx';

export function Home() {
  const { boxes } = useShell();
  const hasServer = useLoaded(serverInfo) !== null;
  const [isSetting, setSetting] = useState(false);
  useTitle();
  return (
    <div className={styles.home}>
      <header className={styles.masthead}>
        <div>
          <h1>
            <Emblem /> {say.name}
          </h1>
          <p>{say.front.pitch}</p>
        </div>
        {hasServer ? <CodeForm /> : <Note>{say.front.noServer}</Note>}
      </header>
      <main className={styles.main}>
        <Unfinished hasServer={hasServer} />
        <div className={styles.shelf}>
          {boxes.map((box) => (
            <GameBox key={box.id} box={box} hasServer={hasServer} />
          ))}
        </div>
        <nav className={styles.more} aria-label={say.front.more}>
          <LinkButton href={href('games')}>{say.front.myGames}</LinkButton>
          {boxes.flatMap(({ id, tools = [] }) =>
            tools.map((tool) => (
              <LinkButton key={`${id}/${tool.id}`} href={href('tool', id, tool.id)}>
                {tool.title}
              </LinkButton>
            )),
          )}
          <LinkButton href={href('print')}>{say.front.print}</LinkButton>
          <LinkButton href={href('lab')}>{say.front.lab}</LinkButton>
          <Button onClick={() => setSetting(true)}>{say.front.settings}</Button>
        </nav>
      </main>
      <footer className={styles.credit}>
        <Note>{say.front.credit}</Note>
      </footer>
      {isSetting && (
        <Sheet title={say.front.settings} onClose={() => setSetting(false)}>
          <PreferenceFields />
        </Sheet>
      )}
    </div>
  );
}

function GameBox({ box, hasServer }: { box: Box; hasServer: boolean }) {
  const { id, title, tagline, players, minutes, Cover } = box;
  const way = (route: string, label: string, isMain: boolean) => (
    <LinkButton
      kind={isMain ? 'main' : 'plain'}
      className={isMain ? styles.mainWay : styles.way}
      href={href(route, id)}
      aria-label={say.front.of(label, title)}
    >
      {label}
    </LinkButton>
  );
  return (
    <article className={styles.box}>
      <div className={styles.cover} aria-hidden="true">
        <Cover />
      </div>
      <div className={styles.blurb}>
        <h2>{title}</h2>
        <p>{tagline}</p>
        <Note>
          {say.players(players.min, players.max)} · {say.front.minutes(minutes)}
        </Note>
      </div>
      <div className={styles.ways}>
        {hasServer && way('new', say.front.host, true)}
        {way('solo', say.front.solo, !hasServer)}
        {box.passAndPlay && way('pass', say.front.pass, false)}
        {way('learn', say.front.learn, false)}
      </div>
    </article>
  );
}
