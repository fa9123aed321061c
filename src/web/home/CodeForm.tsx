import { type FormEvent, useId, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { notifyFailure } from '../parts/notices.ts';
import { go } from '../route.ts';
import { say } from '../wording.ts';
import styles from './Home.module.css';
import { linkForCode } from './tables.ts';

export function CodeForm() {
  const [code, setCode] = useState('');
  const id = useId();
  function enter(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const isTv = (event.nativeEvent as SubmitEvent).submitter?.dataset.screen === 'tv';
    linkForCode(code, isTv ? 'tv' : 'table').then(go, notifyFailure);
  }
  return (
    <form className={styles.code} onSubmit={enter}>
      <label htmlFor={id}>{say.front.code}</label>
      <input
        id={id}
        required
        value={code}
        onChange={({ target }) => setCode(target.value)}
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
      />
      <Button type="submit" kind="main">
        {say.front.join}
      </Button>
      <Button type="submit" icon="tv" data-screen="tv" aria-label={say.front.joinAsTv} title={say.front.joinAsTv}>
        {say.front.tv}
      </Button>
    </form>
  );
}
