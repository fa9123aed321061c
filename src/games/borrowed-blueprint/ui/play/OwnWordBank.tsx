import { classes } from '#ui';
import type { Options } from '../../rules/options.ts';
import type { Job } from '../../rules/teams.ts';
import { WordBank } from '../word-bank/WordBank.tsx';
import { wordLists } from '../word-bank/words.ts';
import styles from './Work.module.css';

interface Props {
  readonly options: Options;
  readonly job: Job;
  onPick?(text: string): void;
}

/** A director always has the word bank. The others have it where there is room to spare. */
export function OwnWordBank({ options, job, onPick }: Props) {
  const lists = wordLists(options);
  if (lists.length === 0) return null;
  return (
    <div className={classes(styles.bank, job !== 'director' && styles.spare)}>
      <WordBank lists={lists} onPick={onPick} />
    </div>
  );
}
