import { useId } from 'react';
import { capitalised, inWords, isSame } from '#base';
import { readPhrases } from '../../cards/read-pack.ts';
import { say } from './messages/index.ts';
import { faultIn } from './parts/faults.ts';
import parts from './parts/parts.module.css';
import { phrasesIn } from './phrase-list.ts';
import { Section } from './Section.tsx';
import type { Draft } from './useDraft.ts';

/** The draft keeps the lines as they are typed. They are tidied when the field is left. */
export function Phrases({ draft }: { draft: Draft }) {
  const { phrases } = draft.pack;
  const faultId = useId();
  const fault = faultIn(() => readPhrases(phrases));
  const write = (lines: string[]) => isSame(lines, phrases) || draft.edit((pack) => ({ ...pack, phrases: lines }));
  return (
    <Section title={say('phrases')} help={say('phrases.help')}>
      <textarea
        value={phrases.join('\n')}
        rows={8}
        aria-label={say('phrases')}
        aria-invalid={fault !== null}
        aria-describedby={fault ? faultId : undefined}
        placeholder={say('phrases.example')}
        autoCapitalize="none"
        onChange={({ target }) => write(target.value.split('\n'))}
        onBlur={({ target }) => write(phrasesIn(target.value))}
      />
      {fault && (
        <p id={faultId} className={parts.fault}>
          {capitalised(inWords(fault))}
        </p>
      )}
    </Section>
  );
}
