/** Strips under the bar that say whose match is on show. */
import { useState } from 'react';
import { allOf, inWords } from '#base';
import { Button, Icon, Sheet } from '#ui';
import { say } from '../messages/index.ts';
import { numberInHeat, stillPlaying, useTable } from '../parts/index.ts';
import styles from './Matches.module.css';
import { MatchList } from './MatchList.tsx';
import { MatchNumber } from './MatchNumber.tsx';

export function TvCaption() {
  const { table, names } = useTable();
  const playing = stillPlaying(table);
  return (
    <div className={styles.caption} role="status">
      <MatchNumber />
      <strong>{inWords(allOf(names))}</strong>
      {playing.length === 1 && !table.result && <span>{say('match.last')}</span>}
    </div>
  );
}

interface Props {
  /** The viewer's own match, if they had one. */
  readonly own: number | null;
  onWatch(match: number): void;
}

/** For somebody who is watching: the way to the other matches, and back to their own. */
export function Switcher({ own, onWatch }: Props) {
  const { table } = useTable();
  const [isPicking, setPicking] = useState(false);

  function pick(match: number): void {
    setPicking(false);
    onWatch(match);
  }

  return (
    <div className={styles.switcher}>
      <Button aria-haspopup="dialog" onClick={() => setPicking(true)}>
        <span>
          {say('watch.watching', { number: numberInHeat(table, table.match) })}{' '}
          <small>{say('match.stillPlaying', { count: stillPlaying(table).length })}</small>
        </span>
        <Icon name="down" />
      </Button>
      {own !== null && <Button onClick={() => onWatch(own)}>{say('watch.myResult')}</Button>}
      {isPicking && (
        <Sheet title={say('watch.pick')} onClose={() => setPicking(false)}>
          <MatchList onPick={pick} />
        </Sheet>
      )}
    </div>
  );
}
