import { useCallback, useState } from 'react';
import { inWords } from '#base';
import { Button, classes } from '#ui';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import { Drawings } from './Drawings.tsx';
import { GROUPS, type Group } from './icon-search.ts';
import { findIcons, iconsIn, NOTICE } from './icons.ts';
import styles from './Pictures.module.css';
import { useDrawings } from './useDrawings.ts';

interface Props {
  /** What is searched for at first. */
  readonly name: string;
  onPick(picture: string): void;
}

/** The icons, by a search or by their kind. */
export function IconPicker({ name, onPick }: Props) {
  const [asked, ask] = useState<{ query: string; group: Group }>({ query: name, group: 'nature' });
  const { drawings, fault } = useDrawings(
    useCallback(() => (asked.query.trim() ? findIcons(asked.query) : iconsIn(asked.group)), [asked]),
  );
  const status = drawings ? say('icons.found', { count: drawings.length }) : say('icons.loading');
  return (
    <>
      <input
        type="search"
        aria-label={say('icons.search')}
        placeholder={say('icons.search')}
        value={asked.query}
        onChange={({ target }) => ask({ ...asked, query: target.value })}
      />
      <select
        aria-label={say('icons.groups')}
        value={asked.query.trim() ? '' : asked.group}
        onChange={({ target }) => ask({ query: '', group: target.value as Group })}
      >
        <option value="" disabled>
          {say('icons.groups')}
        </option>
        {GROUPS.map((group) => (
          <option key={group} value={group}>
            {say(`icons.group.${group}`)}
          </option>
        ))}
      </select>
      <div className={styles.found}>
        <p role="status" className={classes(fault && parts.fault, drawings?.[0] && 'visually-hidden')}>
          {fault ? inWords(fault) : status}
        </p>
        {fault && <Button onClick={() => ask({ ...asked })}>{say('icons.retry')}</Button>}
        {drawings && <Drawings drawings={drawings} kind="icons" onPick={onPick} />}
      </div>
      <p className={parts.help}>
        <a href={NOTICE} target="_blank" rel="noreferrer">
          {say('icons.credit')}
        </a>
      </p>
    </>
  );
}
