import { useCallback, useEffect, useState } from 'react';
import { Refusal } from '#base';
import type { Pack } from '#engine';
import { LinkButton, type Teaching } from '#ui';
import { savedPacks } from '../../device/index.ts';
import { Loading, Note, notifyFailure, Page } from '../../parts/index.ts';
import { goInstead, href, useLoaded } from '../../shell/index.ts';
import { message, say } from '../messages/index.ts';
import { asSaved, savePack, teachingFor } from './shelf.ts';

interface Props {
  readonly teachings: readonly Teaching[];
  readonly id: string;
  /** The game of a new pack. That reaches the shelf with its first change, so that a look leaves nothing behind. */
  readonly newFor: string | null;
}

export function EditPage({ teachings, id, newFor }: Props) {
  const load = useCallback(async () => {
    const saved = await savedPacks.get(id);
    if (saved) return { pack: saved.pack, isKept: true };
    if (!newFor || (await savedPacks.wasDeleted(id))) throw new Refusal('no-such-pack', message('pack.missing'));
    return { pack: teachingFor(teachings, newFor).blank(), isKept: false };
  }, [teachings, id, newFor]);
  const first = useLoaded(load);
  const [changed, setChanged] = useState<Pack>();
  // Or the next change here would undo whatever was done in another tab.
  useEffect(() => {
    const follow = () =>
      load().then(
        ({ pack, isKept }) => isKept && setChanged(pack),
        () => goInstead(href('teach')),
      );
    return savedPacks.watch((isElsewhere) => isElsewhere && follow());
  }, [load]);
  if (!first) return <Loading />;

  const pack = changed ?? first.pack;
  const { Editor, theme } = teachingFor(teachings, pack.game);
  const packPage = href('teach', 'pack', id);
  const keep = (next: Pack) => savePack(asSaved(id, next)).catch(notifyFailure);
  function change(next: Pack): void {
    setChanged(next);
    keep(next);
  }
  const isKept = first.isKept || changed !== undefined;
  const done = (
    <LinkButton kind="main" icon="check" href={packPage} onClick={() => isKept || keep(pack)}>
      {say('edit.done')}
    </LinkButton>
  );
  return (
    <Page title={say('edit.title')} theme={theme} back={isKept ? packPage : href('teach')} tools={done}>
      <Editor pack={pack} onChange={change} />
      <Note>{say('edit.saved')}</Note>
      {done}
    </Page>
  );
}
