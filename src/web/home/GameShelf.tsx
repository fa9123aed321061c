import { inWords } from '#base';
import { type Box, LinkButton } from '#ui';
import { say } from '../messages/index.ts';
import { BoxArt, boxFacts, Note } from '../parts/index.ts';
import { href, useShell } from '../shell/index.ts';
import styles from './GameShelf.module.css';

/** The games, as the panels of a folding screen. */
export function GameShelf({ hasServer }: { hasServer: boolean }) {
  return (
    <div className={styles.shelf}>
      {useShell().boxes.map((box) => (
        <GamePanel key={box.id} box={box} hasServer={hasServer} />
      ))}
    </div>
  );
}

function GamePanel({ box, hasServer }: { box: Box; hasServer: boolean }) {
  const { id, title, tagline } = box;
  const way = (route: string, label: string, isMain = false) => (
    <LinkButton
      kind={isMain ? 'main' : 'plain'}
      className={isMain ? styles.mainWay : styles.way}
      href={href(route, id)}
      aria-label={say('home.of', { action: label, title })}
    >
      {label}
    </LinkButton>
  );
  return (
    <article className={styles.panel}>
      <BoxArt box={box} className={styles.cover} />
      <div className={styles.blurb}>
        <h2>{title}</h2>
        <p>{inWords(tagline)}</p>
        <Note>{boxFacts(box)}</Note>
      </div>
      <div className={styles.ways}>
        {hasServer && way('new', say('home.host'), true)}
        {way('solo', say('home.solo'), !hasServer)}
        {box.passAndPlay && way('pass', say('home.pass'))}
        {box.hasLesson && way('learn', say('home.learn'))}
      </div>
    </article>
  );
}
