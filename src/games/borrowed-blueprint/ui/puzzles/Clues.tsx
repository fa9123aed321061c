import type { ReactNode } from 'react';
import { classes } from '#ui';
import type { Clue, Layout } from '../../puzzles/clues.ts';
import { clueInWords, SETTING } from '../../puzzles/wording.ts';
import { InSetting } from '../board/InSetting.tsx';
import { Token } from '../board/Token.tsx';
import parts from '../parts/parts.module.css';
import { say } from './messages/index.ts';
import styles from './puzzles.module.css';

/** A board, with its clues under it or beside it. */
export function Sheet({ board, children }: { board: ReactNode; children: ReactNode }) {
  return (
    <InSetting {...SETTING}>
      <div className={styles.sheet}>
        <div className={styles.board}>{board}</div>
        <div className={styles.words}>{children}</div>
      </div>
    </InSetting>
  );
}

interface Props {
  readonly clues: readonly Clue[];
  readonly card: Layout;
  /** With this, each clue is a button. */
  readonly choosing?: { isPressed(index: number): boolean; onPress(index: number): void };
}

export function Clues({ clues, card, choosing }: Props) {
  return (
    <>
      <ul aria-label={say('clues')} className={styles.clues}>
        {clues.map((clue, index) => {
          const words = clueInWords(clue, card);
          const className = classes(parts.scrap, styles.clue);
          const inside = (
            <>
              <span className={parts.small}>
                <Token piece={clue.piece} />
              </span>
              {words}
            </>
          );
          return (
            <li key={words}>
              {choosing ? (
                <button
                  type="button"
                  className={className}
                  aria-pressed={choosing.isPressed(index)}
                  onClick={() => choosing.onPress(index)}
                >
                  {inside}
                </button>
              ) : (
                <p className={className}>{inside}</p>
              )}
            </li>
          );
        })}
      </ul>
      {clues.some(({ place }) => place.kind === 'between') && <p className={styles.note}>{say('between')}</p>}
    </>
  );
}
