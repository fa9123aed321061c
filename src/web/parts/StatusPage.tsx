import { Component, type ReactNode } from 'react';
import { inWords, Refusal } from '#base';
import { Button, LinkButton } from '#ui';
import { say } from '../messages/index.ts';
import { href } from '../shell/index.ts';
import { Emblem } from './Emblem.tsx';
import styles from './StatusPage.module.css';

/** A whole page that says one thing. */
export function StatusPage({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <main className={styles.page}>
      <Emblem />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export function Loading() {
  return <StatusPage title={say('app.loading')} />;
}

export function DeadEnd({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <StatusPage title={title}>
      {children}
      <LinkButton kind="main" href={href()}>
        {say('app.home')}
      </LinkButton>
    </StatusPage>
  );
}

/** Shows a page's failure in words, with a way on. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    if (error === undefined) return this.props.children;
    if (error instanceof Refusal) return <DeadEnd title={inWords(error.text)} />;
    return (
      <DeadEnd title={say('app.failed')}>
        <p>{String(error)}</p>
        <Button onClick={() => location.reload()}>{say('app.reload')}</Button>
      </DeadEnd>
    );
  }
}
