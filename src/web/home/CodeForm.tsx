import { type FormEvent, type KeyboardEvent, useId, useRef, useState } from 'react';
import { Button } from '#ui';
import { say } from '../messages/index.ts';
import { notifyFailure } from '../parts/index.ts';
import { go, loadWords } from '../shell/index.ts';
import styles from './Home.module.css';
import { linkForCode } from './tables.ts';

export function CodeForm() {
  const [code, setCode] = useState('');
  const id = useId();
  const isAsking = useRef(false);
  function enter(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isAsking.current) return;
    isAsking.current = true;
    const isTv = (event.nativeEvent as SubmitEvent).submitter?.dataset.screen === 'tv';
    linkForCode(code, isTv ? 'tv' : 'table')
      .then(go, notifyFailure)
      .finally(() => {
        isAsking.current = false;
      });
  }
  return (
    <form className={styles.code} onSubmit={enter} onKeyDown={ignoreHeldEnter}>
      <label htmlFor={id}>{say('home.code')}</label>
      <input
        id={id}
        required
        value={code}
        onFocus={() => loadWords('rest')}
        onChange={({ target }) => setCode(target.value)}
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
      />
      <Button type="submit" kind="main">
        {say('home.join')}
      </Button>
      <Button type="submit" icon="tv" data-screen="tv" aria-label={say('home.joinAsTv')} title={say('home.joinAsTv')}>
        {say('home.tv')}
      </Button>
    </form>
  );
}

/** A key that is held down is one try, and wrong tries are rationed. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.repeat) event.preventDefault();
}
