/** What a pupil is told of the teacher's desk, where they type. */

import { say } from '../messages/index.ts';
import styles from './Notices.module.css';

export function ReadAlongTag() {
  return (
    <span className={styles.peg}>
      <small className={styles.tag}>{say('talk.readAlong')}</small>
    </span>
  );
}

export function MutedNote() {
  return (
    <p role="status" className={styles.muted}>
      {say('talk.muted')}
    </p>
  );
}
