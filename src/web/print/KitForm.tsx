import { type FormEvent, type ReactNode, useState } from 'react';
import { inWords, type Text } from '#base';
import { type OptionInfo, optionsIn, type Pack } from '#engine';
import { type Edition, type Kit, readKitOptions } from '#print';
import { Button } from '#ui';
import { Details, Field, Note, notify, notifyFailure, Panel, Select, Switch } from '../parts/index.ts';
import { downloadKit } from './download-kit.ts';
import { say } from './messages/index.ts';
import styles from './Print.module.css';

interface Props {
  readonly kit: Kit;
  readonly edition: Edition;
  readonly cover: ReactNode;
  readonly pack?: Pack;
  /** The text that some fields start with, in place of their usual values. */
  readonly preset?: Readonly<Record<string, string>>;
  /** Under the button. */
  readonly children?: ReactNode;
}

export function KitForm({ kit, edition, cover, pack, preset = {}, children }: Props) {
  const [texts, setTexts] = useState(preset);
  const [isDrawing, setDrawing] = useState(false);
  const [notice, setNotice] = useState<Text>();
  const offered = optionsIn(kit.options).filter(({ yieldsToPack }) => !(pack && yieldsToPack));
  // A kit's first option says how many it is for, which is all that most people change.
  const shown = offered.filter(({ group }) => group !== 'designer').slice(0, 1);
  const folded = offered.filter((option) => !shown.includes(option));
  const fields = (options: readonly OptionInfo[]) =>
    options.map((option) => (
      <OptionField
        key={option.key}
        option={option}
        text={texts[option.key] ?? String(option.usual ?? '')}
        onChange={(text) => setTexts({ ...texts, [option.key]: text })}
      />
    ));

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isDrawing) return;
    setDrawing(true);
    try {
      const options = readKitOptions(kit, texts, ({ title }) => title);
      const { file, pages, notice } = await downloadKit(kit, options, edition, pack);
      setNotice(notice);
      notify(say('kit.done', { file, pages }));
    } catch (error) {
      notifyFailure(error);
    }
    setDrawing(false);
  }

  return (
    <form className={styles.kit} onSubmit={submit}>
      <div className={styles.cover}>{cover}</div>
      <Panel title={pack?.name ?? inWords(kit.title)} className={styles.panel}>
        <p>{inWords(kit.contents)}</p>
        {fields(shown)}
        {folded.length > 0 && (
          <Details summary={say('kit.more')} isOpen={folded.some(({ key }) => key in preset)}>
            {fields(folded)}
          </Details>
        )}
        <Button type="submit" kind="main" icon="download" aria-disabled={isDrawing}>
          {isDrawing ? say('kit.drawing') : say('kit.download')}
        </Button>
        {notice && (
          <div role="alert">
            <Note>{inWords(notice)}</Note>
          </div>
        )}
        {children}
      </Panel>
    </form>
  );
}

function OptionField({ option, text, onChange }: { option: OptionInfo; text: string; onChange(text: string): void }) {
  const { title, description, choices, schema, usual } = option;
  if (typeof usual === 'boolean')
    return <Switch label={title} value={text === 'true'} onChange={(isOn) => onChange(String(isOn))} />;
  if (choices) {
    const asTexts = choices.map(({ label, value }) => ({ label, value: String(value ?? '') }));
    return <Select label={title} value={text} choices={asTexts} onChange={onChange} />;
  }
  return (
    <Field label={title} note={description}>
      {(id) => (
        <input
          id={id}
          value={text}
          inputMode={schema.safeParse(1).success ? 'numeric' : 'text'}
          autoComplete="off"
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}
