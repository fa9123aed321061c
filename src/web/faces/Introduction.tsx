import { inWords } from '#base';
import { Note } from '../parts/index.ts';
import { BotFace } from './BotFace.tsx';
import type { Character } from './character.ts';
import styles from './faces.module.css';

/** A bot's face and name, and how it plays. */
export function Introduction({ character: { name, about, face } }: { character: Character }) {
  return (
    <div className={styles.introduction}>
      {face && <BotFace face={face} />}
      <div>
        <strong translate="no">{name}</strong>
        {about && <Note>{inWords(about)}</Note>}
      </div>
    </div>
  );
}
