import { parseJson } from '#base';
import { Button, type Teaching } from '#ui';
import { FileButton, Note, notify, Page } from '../parts/index.ts';
import {
  downloadMyGames,
  isMyGames,
  keepCarried,
  readersOf,
  readFile,
  readGames,
  useCarried,
} from '../records/index.ts';
import { go, href, useShell } from '../shell/index.ts';
import { Classes } from './classes/index.ts';
import { say } from './messages/index.ts';
import { checkMayBePack, keepPackFile, PackShelves } from './packs/index.ts';
import styles from './TeachHome.module.css';
import { TaughtTables } from './tables/index.ts';

export function TeachHome({ teachings }: { teachings: readonly Teaching[] }) {
  const shell = useShell();
  const carried = useCarried();
  async function open(file: File): Promise<void> {
    await checkMayBePack(file);
    const id = await readFile(file, (text) => {
      const content = parseJson(text);
      return isMyGames(content) ? null : keepPackFile(teachings, content);
    });
    if (id) go(href('teach', 'pack', id));
    else notify(await keepCarried(await readGames(file, readersOf(shell))));
  }
  return (
    <Page title={say('title')} tools={<FileButton label={say('open')} accept=".json,application/json" onFile={open} />}>
      <p className={styles.pitch}>{say('pitch')}</p>
      {carried && (
        <>
          <TaughtTables />
          <PackShelves teachings={teachings} packs={carried.packs} />
          <Classes classes={carried.classes} />
          <div className={styles.foot}>
            <Note>{say('keptHere')}</Note>
            {carried.packs.length + carried.classes.length > 0 && (
              <Button icon="download" onClick={() => downloadMyGames(carried)}>
                {say('export')}
              </Button>
            )}
          </div>
        </>
      )}
    </Page>
  );
}
