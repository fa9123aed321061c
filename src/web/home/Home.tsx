import { useState } from 'react';
import { inWords, sentences } from '#base';
import { Button, LinkButton, Sheet } from '#ui';
import { say } from '../messages/index.ts';
import { Emblem, Note, PreferenceFields, useTitle } from '../parts/index.ts';
import { href, serverInfo, useLoaded, useShell } from '../shell/index.ts';
import { CodeForm } from './CodeForm.tsx';
import { GameShelf } from './GameShelf.tsx';
import styles from './Home.module.css';
import { YourTables } from './YourTables.tsx';

const STEPS = ['host', 'scan', 'tv'] as const;

export function Home() {
  const { boxes } = useShell();
  const hasServer = useLoaded(serverInfo) !== null;
  useTitle();
  return (
    <div className={styles.home}>
      <header className={styles.masthead}>
        <div>
          <h1>
            <Emblem /> {say('app.name')}
          </h1>
          <p>{say('home.pitch')}</p>
        </div>
        <LinkButton className={styles.today} icon="calendar" href={href('today')}>
          {say('home.today')}
        </LinkButton>
        {hasServer ? <CodeForm /> : <Note>{say('home.noServer')}</Note>}
      </header>
      <main className={styles.main}>
        <YourTables hasServer={hasServer} />
        <GameShelf hasServer={hasServer} />
        {hasServer && (
          <ol className={styles.steps} aria-label={say('home.howItWorks')}>
            {STEPS.map((step) => (
              <li key={step}>
                <p>
                  <strong>{say(`step.${step}`)}</strong> {say(`stepDetail.${step}`)}
                </p>
              </li>
            ))}
          </ol>
        )}
        <More />
      </main>
      <footer className={styles.credit}>
        <Note>{inWords(sentences([...boxes.flatMap(({ credit }) => credit ?? []), say('home.credit')]))}</Note>
      </footer>
    </div>
  );
}

function More() {
  const { boxes, loadKits } = useShell();
  const [isSetting, setSetting] = useState(false);
  return (
    <nav className={styles.more} aria-label={say('home.more')}>
      <LinkButton kind="quiet" icon="crown" href={href('games')}>
        {say('home.myGames')}
      </LinkButton>
      {boxes.some(({ teach }) => teach) && (
        <LinkButton kind="quiet" icon="rules" href={href('teach')}>
          {say('home.teach')}
        </LinkButton>
      )}
      {boxes.flatMap(({ id, tools = [] }) =>
        tools.map((tool) => (
          <LinkButton key={`${id}/${tool.id}`} kind="quiet" icon="die" href={href('tool', id, tool.id)}>
            {inWords(tool.title)}
          </LinkButton>
        )),
      )}
      {loadKits && (
        <LinkButton kind="quiet" icon="print" href={href('print')}>
          {say('home.print')}
        </LinkButton>
      )}
      <LinkButton kind="quiet" icon="flask" href={href('lab')}>
        {say('home.lab')}
      </LinkButton>
      <Button kind="quiet" icon="sliders" onClick={() => setSetting(true)}>
        {say('home.settings')}
      </Button>
      {isSetting && (
        <Sheet title={say('home.settings')} onClose={() => setSetting(false)}>
          <PreferenceFields />
        </Sheet>
      )}
    </nav>
  );
}
