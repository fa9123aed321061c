import { type SubmitEvent, useEffect, useEffectEvent, useState } from 'react';
import { Button } from '../../../../ui/parts/Button.tsx';
import { referee } from '../../language/english/referee.ts';
import { LONGEST_MESSAGE } from '../../rules/events.ts';
import type { Job } from '../../rules/teams.ts';
import type { TableProps } from '../parts/props.ts';
import { talkWords as words } from '../parts/wording.ts';
import styles from './Work.module.css';

/** A draft is kept at the table, so it is sent after a pause in the typing and not with every key. */
const DRAFT_MILLISECONDS = 300;

/** The box to type in. It is there while the card is read, so that a first clue can be ready for the bell. */
export function Composer({ view, phase, draft, onDraft, onMove, job }: TableProps & { readonly job: Job }) {
  const kept = draft?.type === 'say' ? draft.text : '';
  const [text, setText] = useState(kept);
  const [warning, setWarning] = useState<string | null>(null);
  const message = text.trim();
  const isOpen = view.stage === 'build';

  const keep = useEffectEvent((unsent: string) => {
    if (unsent !== kept) onDraft(unsent ? { type: 'say', text: unsent } : null);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new phase starts with no draft, so it is kept again
  useEffect(() => {
    const timer = setTimeout(() => keep(message), DRAFT_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [message, phase]);

  function type(next: string) {
    setText(next);
    setWarning(null);
  }

  function send(event: SubmitEvent) {
    event.preventDefault();
    if (!isOpen || !message) return;
    const call = view.options.referee === 'practice' && !warning ? referee(message) : null;
    if (call?.verdict === 'slip') return setWarning(words.warning(call.reason));
    onMove({ type: 'say', text: message });
    type('');
  }

  return (
    <>
      {warning && (
        <p role="alert" className={styles.call}>
          {warning}
        </p>
      )}
      <form className={styles.composer} onSubmit={send}>
        <input
          aria-label={words.box}
          placeholder={isOpen ? words.prompt[job] : words.tooEarly}
          value={text}
          maxLength={LONGEST_MESSAGE}
          autoComplete="off"
          enterKeyHint="send"
          onChange={(event) => type(event.target.value)}
        />
        <Button
          type="submit"
          kind={job === 'director' && isOpen && !warning ? 'main' : 'plain'}
          disabled={!isOpen}
          // Leaves the focus in the box, so that a phone's keyboard stays up.
          onMouseDown={(event) => event.preventDefault()}
        >
          {warning ? words.sendAnyway : words.send}
        </Button>
      </form>
    </>
  );
}
