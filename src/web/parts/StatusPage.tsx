import { Component, type ReactNode } from 'react';
import { Refusal } from '../../base/refusal.ts';
import { Button, LinkButton } from '../../ui/parts/Button.tsx';
import { href } from '../shell/route.ts';
import { say } from '../shell/wording.ts';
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
  return <StatusPage title={say.loading} />;
}

export function DeadEnd({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <StatusPage title={title}>
      {children}
      <LinkButton kind="main" href={href()}>
        {say.home}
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
    if (error instanceof Refusal) return <DeadEnd title={error.message} />;
    return (
      <DeadEnd title={say.failed}>
        <p>{String(error)}</p>
        <Button onClick={() => location.reload()}>{say.reload}</Button>
      </DeadEnd>
    );
  }
}
