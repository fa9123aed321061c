import { useState } from 'react';
import { inWords } from '../../base/catalogue/index.ts';
import { Button, LinkButton } from '../../ui/parts/Button.tsx';
import { Sheet } from '../../ui/parts/Sheet.tsx';
import { Emblem } from '../parts/Emblem.tsx';
import { Note, useTitle } from '../parts/Page.tsx';
import { PreferenceFields } from '../parts/PreferenceFields.tsx';
import { serverInfo } from '../shell/api.ts';
import { href } from '../shell/route.ts';
import { useShell } from '../shell/shell.ts';
import { useLoaded } from '../shell/useLoaded.ts';
import { say } from '../shell/wording.ts';
import { CodeForm } from './CodeForm.tsx';
import { GameShelf } from './GameShelf.tsx';
import styles from './Home.module.css';
import { YourTables } from './YourTables.tsx';

export function Home() {
  const { boxes } = useShell();
  const hasServer = useLoaded(serverInfo) !== null;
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
        <YourTables hasServer={hasServer} />
        <GameShelf hasServer={hasServer} />
        {hasServer && (
          <ol className={styles.steps} aria-label={say.front.howItWorks}>
            {say.front.steps.map(([step, detail]) => (
              <li key={step}>
                <p>
                  <strong>{step}</strong> {detail}
                </p>
              </li>
            ))}
          </ol>
        )}
        <More />
      </main>
      <footer className={styles.credit}>
        <Note>{[...boxes.flatMap(({ credit }) => credit ?? []), say.front.credit].join(' ')}</Note>
      </footer>
    </div>
  );
}

function More() {
  const { boxes, loadKits } = useShell();
  const [isSetting, setSetting] = useState(false);
  return (
    <nav className={styles.more} aria-label={say.front.more}>
      <LinkButton kind="quiet" icon="crown" href={href('games')}>
        {say.front.myGames}
      </LinkButton>
      {boxes.flatMap(({ id, tools = [] }) =>
        tools.map((tool) => (
          <LinkButton key={`${id}/${tool.id}`} kind="quiet" icon="die" href={href('tool', id, tool.id)}>
            {inWords(tool.title)}
          </LinkButton>
        )),
      )}
      {loadKits && (
        <LinkButton kind="quiet" icon="print" href={href('print')}>
          {say.front.print}
        </LinkButton>
      )}
      <LinkButton kind="quiet" icon="flask" href={href('lab')}>
        {say.front.lab}
      </LinkButton>
      <Button kind="quiet" icon="sliders" onClick={() => setSetting(true)}>
        {say.front.settings}
      </Button>
      {isSetting && (
        <Sheet title={say.front.settings} onClose={() => setSetting(false)}>
          <PreferenceFields />
        </Sheet>
      )}
    </nav>
  );
}
