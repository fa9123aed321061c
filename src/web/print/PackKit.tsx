import { useCallback } from 'react';
import { inWords } from '#base';
import { findGame } from '#engine';
import type { Edition, Kit } from '#print';
import { LinkButton } from '#ui';
import { openPack } from '../device/index.ts';
import { href, openRoom, type Shell, useLoaded, useShell } from '../shell/index.ts';
import { KitForm } from './KitForm.tsx';
import { say } from './messages/index.ts';
import styles from './Print.module.css';

/** The kit of a pack on this device's shelf, and the aids that go with it. */
export function PackKit({ id, kits, edition }: { id: string; kits: readonly Kit[]; edition: Edition }) {
  const shell = useShell();
  const loaded = useLoaded(useCallback(() => load(shell, id), [shell, id]));
  if (!loaded) return null;
  const { pack, box, teaching } = loaded;
  const kit = kits.find((each) => each.id === pack.game);
  if (!kit) return <p>{say('kit.none')}</p>;
  return (
    <div className={styles.pack}>
      <KitForm kit={kit} edition={edition} pack={pack} cover={teaching && <teaching.Cover pack={pack} />}>
        {box.tools?.map((tool) => (
          <LinkButton key={tool.id} icon="die" href={`${href('tool', box.id, tool.id)}?pack=${encodeURIComponent(id)}`}>
            {inWords(tool.title)}
          </LinkButton>
        ))}
      </KitForm>
    </div>
  );
}

async function load(shell: Shell, id: string) {
  const pack = await openPack(id, async (game) => (await openRoom(shell, game)).game);
  const box = findGame(shell.boxes, pack.game);
  return { pack, box, teaching: await box.teach?.() };
}
