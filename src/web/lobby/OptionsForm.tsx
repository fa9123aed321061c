import * as z from 'zod';
import type { Game } from '../../engine/game.ts';
import type { OptionLabel } from '../../engine/options.ts';
import { parse } from '../../engine/parse.ts';
import { within } from '../../engine/refusal.ts';
import { Field, Select, Switch } from '../parts/Fields.tsx';
import { notifyFailure } from '../parts/notices.ts';
import { say } from '../wording.ts';
import styles from './Lobby.module.css';

interface Props {
  readonly game: Game;
  readonly options: unknown;
  readonly hasClocks: boolean;
  readonly onChange: ((options: unknown) => void) | null;
}

/** A form for any game's options, drawn from their schema. */
export function OptionsForm({ game, options, hasClocks, onChange }: Props) {
  const values = options as Readonly<Record<string, unknown>>;
  const shape: Record<string, z.ZodType> =
    game.schemas.options instanceof z.ZodObject ? game.schemas.options.shape : {};
  const fieldsOf = (...groups: OptionLabel['group'][]) =>
    Object.entries(shape).flatMap(([name, schema]) => {
      const label = { title: name, ...schema.meta() } as OptionLabel;
      const change = onChange && ((value: unknown) => onChange({ ...values, [name]: value }));
      return groups.includes(label.group)
        ? [<Option key={name} label={label} schema={schema} value={values[name]} onChange={change} />]
        : [];
    });
  const designers = fieldsOf('designer');
  return (
    <div className={styles.fields}>
      {hasClocks ? fieldsOf(undefined, 'clock') : fieldsOf(undefined)}
      {designers.length > 0 && (
        <details className={styles.details}>
          <summary>{say.lobby.designer}</summary>
          <div className={styles.fields}>{designers}</div>
        </details>
      )}
    </div>
  );
}

interface OptionProps {
  readonly label: OptionLabel;
  readonly schema: z.ZodType;
  readonly value: unknown;
  readonly onChange: ((value: unknown) => void) | null;
}

function Option({ label: { title, description, choices }, schema, value, onChange }: OptionProps) {
  const field = { label: title, note: description };
  if (choices) return <Select {...field} value={value} choices={choices} onChange={onChange} />;
  if (typeof value === 'boolean') return <Switch {...field} value={value} onChange={onChange} />;

  const written = [value ?? []].flat().join(' ');
  function commit(text: string): void {
    try {
      if (text !== written) onChange?.(within(title, () => readOption(schema, text)));
    } catch (error) {
      notifyFailure(error);
    }
  }
  return (
    <Field {...field}>
      {(id) => (
        <input
          key={written}
          id={id}
          defaultValue={written}
          disabled={!onChange}
          autoComplete="off"
          onBlur={({ target }) => commit(target.value)}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && commit(currentTarget.value)}
        />
      )}
    </Field>
  );
}

/** Typed text as the value, or list of values, that the schema takes. Nothing at all means the usual value. */
function readOption(schema: z.ZodType, text: string): unknown {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  const items = words.map((word) => (Number.isNaN(Number(word)) ? word : Number(word)));
  const isList = items.length > 1 || (items.length === 1 && schema.safeParse(items).success);
  return parse(schema, isList ? items : items[0]);
}
