import { useState } from 'react';
import { at } from '#base';
import { Button, classes, Sheet, useLaps } from '#ui';
import { Token } from '../board/Token.tsx';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import styles from './WordBank.module.css';
import { inLines, type Word } from './words.ts';

interface Props {
  readonly lists: readonly (readonly Word[])[];
  /** Without this, the words are only to read. */
  onPick?(text: string): void;
}

/** On a phone it is a line or two that slide sideways, so that the board keeps its room. A button lays it all out. */
export function WordBank({ lists, onPick }: Props) {
  const [isOpen, setOpen] = useState(false);
  const all = [...lists.entries()].map(([index, words]) => <Words key={index} words={words} onPick={onPick && pick} />);
  function pick(text: string) {
    setOpen(false);
    onPick?.(text);
  }
  return (
    <div className={styles.own}>
      <section
        className={classes(styles.bank, styles.sliding)}
        aria-label={say('bank.title')}
        tabIndex={onPick ? undefined : 0}
      >
        {all}
      </section>
      <Button icon="list" aria-label={say('bank.open')} onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={say('bank.title')} onClose={() => setOpen(false)}>
          <div className={classes(styles.bank, styles.laidOut)}>{all}</div>
        </Sheet>
      )}
    </div>
  );
}

const LETTERS_ACROSS_A_TV = 110;
const LINE_SECONDS = 8;

/** Nobody can scroll a TV, so a list that is longer than a line is shown a line at a time. */
export function ClassWordBank({ lists }: Pick<Props, 'lists'>) {
  const turn = useLaps(LINE_SECONDS);
  return (
    <section className={classes(styles.bank, styles.projected)} aria-label={say('bank.title')}>
      {[...lists.entries()].map(([index, words]) => {
        const lines = inLines(words, LETTERS_ACROSS_A_TV);
        return <Words key={index} words={at(lines, turn % lines.length)} />;
      })}
    </section>
  );
}

function Words({ words, onPick }: Pick<Props, 'onPick'> & { readonly words: readonly Word[] }) {
  return (
    <ul className={styles.words}>
      {words.map(({ text, piece }) => {
        const className = classes(parts.scrap, styles.word);
        const word = (
          <>
            {piece && (
              <span className={parts.small}>
                <Token piece={piece} isUnlabelled />
              </span>
            )}
            <bdi translate="no">{text}</bdi>
          </>
        );
        return (
          <li key={piece ?? text}>
            {onPick ? (
              // The focus stays where it is, so that a phone's keyboard neither comes nor goes.
              <button
                type="button"
                className={className}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => onPick(text)}
              >
                {word}
              </button>
            ) : (
              <span className={className}>{word}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
