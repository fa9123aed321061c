import { within } from '#base';
import { formatField, type Game, readField } from '#engine';
import { Details, Field, notifyFailure, Select, Switch } from '../../../parts/index.ts';
import { say } from '../../messages/index.ts';
import styles from './Options.module.css';
import { fieldsOf, type OptionField } from './option-fields.ts';

interface Props {
  readonly game: Game;
  readonly options: unknown;
  readonly hasClocks: boolean;
  readonly hasPack: boolean;
  readonly onChange: ((options: unknown) => void) | null;
}

/** A form for any game's options. */
export function OptionsForm({ game, options, hasClocks, hasPack, onChange }: Props) {
  const fields = fieldsOf(game, options, hasClocks, hasPack);
  const designers = fields.filter(({ group }) => group === 'designer');
  const draw = (field: OptionField) => (
    <Option
      key={field.key}
      field={field}
      onChange={onChange && ((value) => onChange({ ...(options as object), [field.key]: value }))}
    />
  );
  return (
    <div className={styles.fields}>
      {fields.filter((field) => !designers.includes(field)).map(draw)}
      {designers.length > 0 && (
        <Details summary={say('lobby.designer')}>
          <div className={styles.fields}>{designers.map(draw)}</div>
        </Details>
      )}
    </div>
  );
}

function Option({ field, onChange }: { field: OptionField; onChange: ((value: unknown) => void) | null }) {
  const { title, description, choices, value } = field;
  const labels = { label: title, note: description };
  if (choices) return <Select {...labels} value={value} choices={choices} onChange={onChange} />;
  if (typeof value === 'boolean') return <Switch {...labels} value={value} onChange={onChange} />;

  const written = formatField(value);
  function commit(text: string): void {
    try {
      if (text !== written) onChange?.(within(title, () => readField(field, text)));
    } catch (error) {
      notifyFailure(error);
    }
  }
  return (
    <Field {...labels}>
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
