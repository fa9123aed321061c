import { type ReactNode, useEffect } from 'react';
import { classes, LinkButton } from '#ui';
import { say } from '../messages/index.ts';
import { href } from '../shell/index.ts';
import styles from './Page.module.css';

export function useTitle(...parts: readonly (string | false | null)[]): void {
  const title = [...parts, say('app.name')].filter(Boolean).join(' · ');
  useEffect(() => {
    document.title = title;
  }, [title]);
}

interface Props {
  readonly title: string;
  readonly children: ReactNode;
  /** A room's theme. */
  readonly theme?: string;
  /** Buttons at the end of the bar. */
  readonly tools?: ReactNode;
  /** Where the arrow leads, if not home. */
  readonly back?: string;
}

/** A page that scrolls, under a bar with its title and the way home. */
export function Page({ title, theme, tools, back, children }: Props) {
  useTitle(title);
  // A change of fragment keeps the last page's scroll position.
  useEffect(() => void scrollTo(0, 0), []);
  return (
    <div className={classes(styles.page, theme)}>
      <header className={styles.bar}>
        <LinkButton
          kind="quiet"
          icon="back"
          href={back ?? href()}
          aria-label={back ? say('app.back') : say('app.home')}
        />
        <h1>{title}</h1>
        {tools}
      </header>
      <main className={styles.content}>{children}</main>
    </div>
  );
}

/** A titled part of a page or a sheet. */
export function Panel({ title, children, className }: { title: string; children: ReactNode; className?: string }) {
  return (
    <section className={classes(styles.panel, className)} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Buttons or fields side by side, wrapping when they must. */
export function Row({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}

export function Note({ children }: { children: ReactNode }) {
  return <p className={styles.note}>{children}</p>;
}
