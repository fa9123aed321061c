import type { ReactNode } from 'react';
import { useTable } from '../../parts/index.ts';
import { MatchCards, Member } from './MatchCards.tsx';
import styles from './Matches.module.css';

/** Who plays with whom in the next heat, if that is more than one match. It scales with the text. */
export function NextMatches({ besideOwnName }: { besideOwnName?: ReactNode }) {
  const { nextMatches, person } = useTable().table;
  if (nextMatches.length < 2) return null;
  return (
    <MatchCards heat={nextMatches} isOwnFirst>
      {(ids) =>
        ids.map((id, seat) => (
          <li key={id} className={styles.member}>
            <Member id={id} seat={seat} />
            {id === person && besideOwnName}
          </li>
        ))
      }
    </MatchCards>
  );
}
