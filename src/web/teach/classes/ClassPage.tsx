import { useCallback, useMemo } from 'react';
import { allOf, quote, Refusal, tidy } from '#base';
import { MOST_PUPILS } from '#table';
import { Button } from '#ui';
import { SAVE_FORMAT, type SavedClass, savedClasses } from '../../device/index.ts';
import { Confirm, FileButton, Loading, Note, notify, Page, Panel, Switch } from '../../parts/index.ts';
import { readFile } from '../../records/index.ts';
import { goInstead, href, useLoaded } from '../../shell/index.ts';
import { message, say } from '../messages/index.ts';
import { newId } from '../parts/index.ts';
import styles from './Class.module.css';
import { useChosenClass } from './chosen.ts';
import { readClassList } from './list/index.ts';
import { Pupils } from './Pupils.tsx';
import { newcomers, type PupilRow, swapped, withRows } from './rows.ts';
import { useClassDraft } from './useClassDraft.ts';

/** Room for the most pupils, each with a long row of a school's export. */
const LONGEST_LIST = 200_000;
const LONGEST_NAME = 60;
const LEFT_OUT_SHOWN = 5;

async function openClass(id: string): Promise<SavedClass> {
  const saved = id
    ? await savedClasses.get(id)
    : { format: SAVE_FORMAT, id: newId(), at: 0, name: '', pupils: [], groups: [] };
  if (!saved) throw new Refusal('no-such-class', message('class.missing'));
  return saved;
}

/** With no `id`, a new class. `from` is the teachers' page that led here. */
export function ClassPage({ id, from }: { id: string; from: string | null }) {
  const saved = useLoaded(useCallback(() => openClass(id), [id]));
  return saved ? (
    <ClassForm key={saved.id} id={id} saved={saved} back={from ? href('teach', from) : href('teach')} />
  ) : (
    <Loading />
  );
}

function ClassForm({ id, saved, back }: { id: string; saved: SavedClass; back: string }) {
  const { name, settled, pasted, isChanged, change, discard, forget } = useClassDraft(id, saved);
  const [, choose] = useChosenClass();
  const list = useMemo(() => readClassList(pasted.text, pasted.layout), [pasted]);
  const read = newcomers(pasted.isSwapped ? list.pupils.map(swapped) : list.pupils, settled.rows);
  const rows = [...settled.rows, ...read.map((pupil, index) => ({ ...pupil, key: `${settled.batch} ${index}` }))];
  const isTooMany = rows.length > MOST_PUPILS;

  /** Once she mends a row, the preview is the list, and the box is free for more. */
  function mend(mended: PupilRow[]): void {
    change({ settled: { rows: mended, batch: settled.batch + 1 }, pasted: { text: '' } });
  }
  function swap(): void {
    if (list.pupils.length > 0) change({ pasted: { ...pasted, isSwapped: !pasted.isSwapped } });
    else mend(rows.map(swapped));
  }
  function paste(text: string): void {
    if (text.length > LONGEST_LIST) notify(say('class.tooLong'), 'refusal');
    else change({ pasted: text ? { ...pasted, text } : { text } });
  }
  async function keep(): Promise<void> {
    const title = tidy(name) || say('class.untitled');
    // Its groups may have been kept at a table since this page was opened.
    await savedClasses.change(saved, (latest) => ({
      ...latest,
      ...withRows(latest, rows),
      name: title,
      at: Date.now(),
    }));
    forget();
    choose(saved.id);
    goInstead(back);
  }

  const leftOut = allOf(list.leftOut.slice(0, LEFT_OUT_SHOWN).map(quote));
  return (
    <Page title={saved.name || say('class.new')} back={back}>
      <div className={styles.halves}>
        <Panel title={say('class.list')}>
          <label className={styles.stacked}>
            {say('class.name')}
            <input
              value={name}
              maxLength={LONGEST_NAME}
              placeholder={say('class.nameExample')}
              autoComplete="off"
              onChange={({ target }) => change({ name: target.value })}
            />
          </label>
          <label className={styles.stacked}>
            {settled.rows.length > 0 ? say('class.more') : say('class.paste')}
            <textarea rows={8} spellCheck={false} value={pasted.text} onChange={({ target }) => paste(target.value)} />
          </label>
          <Note>{say('class.pasteNote')}</Note>
          <FileButton
            label={say('class.file')}
            accept=".csv,.tsv,.txt,text/*"
            onFile={(file) => readFile(file, paste)}
          />
          {isChanged && (
            <Confirm action={say('class.discard')} warning={say('class.discardWarning')} onConfirm={discard} />
          )}
        </Panel>
        <Panel title={say('class.preview')}>
          <p role="status">
            {isTooMany
              ? say('class.tooMany', { count: rows.length, most: MOST_PUPILS })
              : say('class.count', { count: rows.length })}
          </p>
          {list.leftOut.length > 0 && (
            <Note>{say('class.leftOut', { count: list.leftOut.length, lines: leftOut })}</Note>
          )}
          {list.layout && (
            <Switch
              label={say('class.severalARow')}
              value={list.layout === 'cells'}
              onChange={(isOn) => change({ pasted: { text: pasted.text, layout: isOn ? 'cells' : 'rows' } })}
            />
          )}
          {rows.some(({ family }) => family) && (
            <Button icon="shuffle" onClick={swap}>
              {say('class.swap')}
            </Button>
          )}
          {!isTooMany && rows.length > 0 && <Pupils rows={rows} onChange={mend} />}
        </Panel>
      </div>
      <div className={styles.keep}>
        <Button kind="main" icon="check" disabled={isTooMany || rows.length === 0} onClick={keep}>
          {say('class.keep')}
        </Button>
      </div>
    </Page>
  );
}
