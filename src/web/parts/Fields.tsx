import { type ComponentProps, type ReactNode, useId, useRef, useState } from 'react';
import { Button } from '#ui';
import styles from './Fields.module.css';
import { Note, Row } from './Page.tsx';

interface FieldProps<Value> {
  readonly label: string;
  readonly note?: string;
  readonly value: Value;
  /** `null` shows the value and allows no change. */
  readonly onChange: ((value: Value) => void) | null;
}

export function Field({ label, note, children }: { label: string; note?: string; children(id: string): ReactNode }) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children(id)}
      {note && <Note>{note}</Note>}
    </div>
  );
}

export function Switch({ value, onChange, ...field }: FieldProps<boolean>) {
  return (
    <Field {...field}>
      {(id) => (
        <input
          id={id}
          type="checkbox"
          className={styles.switch}
          checked={value}
          disabled={!onChange}
          onChange={({ target }) => onChange?.(target.checked)}
        />
      )}
    </Field>
  );
}

export interface Choice<Value> {
  /** Of its label, if that is not the page's. */
  readonly lang?: string;
  readonly label: string;
  readonly value: Value;
}

/** A value that is not on offer, because a link or a script set it, is shown as it is. */
export function Select<Value>({
  value,
  choices,
  onChange,
  ...field
}: FieldProps<Value> & { choices: readonly Choice<Value>[] }) {
  const chosen = JSON.stringify(value);
  const isOffered = choices.some((choice) => JSON.stringify(choice.value) === chosen);
  return (
    <Field {...field}>
      {(id) => (
        <select
          id={id}
          value={chosen}
          disabled={!onChange}
          onChange={({ target }) => onChange?.(JSON.parse(target.value))}
        >
          {(isOffered ? choices : [...choices, { label: String(value), value }]).map((choice) => (
            <option key={JSON.stringify(choice.value)} value={JSON.stringify(choice.value)} lang={choice.lang}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** Something that few need, folded away. */
export function Details({ summary, isOpen, children }: { summary: string; isOpen?: boolean; children: ReactNode }) {
  return (
    <details className={styles.details} open={isOpen}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

interface OneLineFormProps extends Omit<ComponentProps<'input'>, 'onSubmit'> {
  readonly label: string;
  readonly action: string;
  readonly isMain?: boolean;
  readonly initial?: string;
  /** The box empties if this resolves to `true` and there was no `initial` text. */
  onSubmit(text: string): unknown;
}

/** One box and its button. A text is not sent again until it has been answered. */
export function OneLineForm({ label, action, isMain, initial, onSubmit, ...input }: OneLineFormProps) {
  const [text, setText] = useState(initial ?? '');
  const [sent, setSent] = useState(0);
  const onItsWay = useRef(new Set<string>());
  async function submit(): Promise<void> {
    if (onItsWay.current.has(text)) return;
    onItsWay.current.add(text);
    // However quick the answer, the second half of a double tap then finds another button.
    setSent(sent + 1);
    try {
      if ((await onSubmit(text)) && initial === undefined) setText((now) => (now === text ? '' : now));
    } finally {
      onItsWay.current.delete(text);
    }
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Row>
        <input
          aria-label={label}
          placeholder={label}
          required
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
          {...input}
        />
        <Button type="submit" kind={isMain ? 'main' : 'plain'} disabled={input.disabled} data-meaning={sent}>
          {action}
        </Button>
      </Row>
    </form>
  );
}
