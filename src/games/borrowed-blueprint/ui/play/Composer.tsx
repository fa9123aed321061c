import { type CSSProperties, type SubmitEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { reader } from '#base';
import { Button } from '#ui';
import type { Offence } from '../../language/offences.ts';
import { referee } from '../../language/referee/referee.ts';
import { settingOf } from '../../language/setting.ts';
import { LONGEST_MESSAGE } from '../../rules/events.ts';
import type { Job } from '../../rules/teams.ts';
import { message, say } from '../messages/index.ts';
import { MutedNote, ReadAlongTag } from '../overview/Notices.tsx';
import type { TableProps } from '../parts/props.ts';
import { withWord } from '../word-bank/words.ts';
import { OwnWordBank } from './OwnWordBank.tsx';
import styles from './Work.module.css';

/** A draft is kept at the table, so it is sent after a pause in the typing and not with every key. */
const DRAFT_MILLISECONDS = 300;

/** The box to type in. It is there while the card is read, so that a first clue can be ready for the bell. */
export function Composer({
  view,
  phase,
  draft,
  onDraft,
  onMove,
  job,
  isReadAlong,
  isMuted,
}: TableProps & { readonly job: Job }) {
  const kept = draft?.type === 'say' ? draft.text : '';
  const [text, setText] = useState(kept);
  const [warning, setWarning] = useState<Offence | null>(null);
  const box = useRef<HTMLInputElement>(null);
  const clue = text.trim();
  const isOpen = view.stage === 'build';
  const { lang } = view.options;
  const invitation = lang === reader().language ? say(`talk.prompt.${job}`) : say('talk.inLanguage', { lang });
  const prompt = isOpen ? invitation : say('talk.tooEarly');

  const keep = useEffectEvent((unsent: string) => {
    if (unsent !== kept) onDraft(unsent ? { type: 'say', text: unsent } : null);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new phase starts with no draft, so it is kept again
  useEffect(() => {
    const timer = setTimeout(() => keep(clue), DRAFT_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [clue, phase]);

  function type(next: string) {
    setText(next);
    setWarning(null);
  }

  /** At the caret, or at the end where none shows. */
  function insert(word: string) {
    const focused = box.current === document.activeElement ? box.current : null;
    const next = withWord(text, focused?.selectionStart ?? text.length, focused?.selectionEnd ?? text.length, word);
    if (next.text.length > LONGEST_MESSAGE) return;
    flushSync(() => type(next.text));
    focused?.setSelectionRange(next.caret, next.caret);
  }

  function send(event: SubmitEvent) {
    event.preventDefault();
    if (!isOpen || !clue) return;
    const offence = view.options.referee === 'practice' && !warning && referee(clue, settingOf(view.options)).offence;
    if (offence) return setWarning(offence);
    onMove({ type: 'say', text: clue });
    type('');
  }

  if (isMuted) return <MutedNote />;
  return (
    <>
      {warning && (
        <p role="alert" className={styles.call}>
          {say('talk.warning', { reason: message(`offence.${warning}`) })}
        </p>
      )}
      <OwnWordBank options={view.options} job={job} onPick={insert} />
      <form className={styles.composer} style={{ '--prompt-length': prompt.length } as CSSProperties} onSubmit={send}>
        {isReadAlong && <ReadAlongTag />}
        <input
          ref={box}
          lang={lang}
          aria-label={say('talk.box')}
          placeholder={prompt}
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
          {warning ? say('talk.sendAnyway') : say('talk.send')}
        </Button>
      </form>
    </>
  );
}
