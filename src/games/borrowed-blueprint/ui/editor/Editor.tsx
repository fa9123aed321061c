import type { EditorProps } from '#ui';
import { type BlueprintPack, LONGEST_TITLE } from '../../cards/pack.ts';
import { Cards } from './Cards.tsx';
import styles from './Editor.module.css';
import { GridAndScene } from './GridAndScene.tsx';
import { say } from './messages/index.ts';
import { Phrases } from './Phrases.tsx';
import { Pieces } from './Pieces.tsx';
import { useDraft } from './useDraft.ts';
import { WithPack } from './WithPack.tsx';

export function Editor(props: EditorProps<BlueprintPack>) {
  const draft = useDraft(props);
  return (
    <WithPack pack={draft.pack}>
      <div className={styles.editor}>
        <label className={styles.title}>
          {say('name')}
          <input
            value={draft.pack.name}
            maxLength={LONGEST_TITLE}
            placeholder={say('name.example')}
            autoComplete="off"
            onChange={({ target }) => draft.edit((pack) => ({ ...pack, name: target.value }))}
          />
        </label>
        <div className={styles.pair}>
          <Pieces draft={draft} />
          <GridAndScene draft={draft} />
        </div>
        <Cards draft={draft} />
        <Phrases draft={draft} />
      </div>
    </WithPack>
  );
}
