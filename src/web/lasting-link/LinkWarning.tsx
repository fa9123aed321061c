import { type Frailty, frailtyOf, useAddresses, useReach } from '../parts/index.ts';
import styles from './LinkWarning.module.css';
import { say } from './messages/index.ts';

/** The address for homework or a slow game: one that works from home next week, if the server has any. */
export function useLastingAddress(): { address: string; frailty: Frailty | null } {
  const reach = useReach();
  const { address: chosen, addresses } = useAddresses();
  const address = [chosen, ...addresses].find((each) => frailtyOf(each, reach) === null) ?? chosen;
  return { address, frailty: frailtyOf(address, reach) };
}

export function LinkWarning({ purpose }: { purpose: 'homework' | 'slow' }) {
  const { frailty } = useLastingAddress();
  return (
    frailty && (
      <div role="note" className={styles.warning}>
        <strong>{say(`title.${purpose}`, { frailty })}</strong>
        <p>
          {frailty === 'tunnel' || frailty === 'number' ? say(`frail.${frailty}`) : say(`near.${purpose}.${frailty}`)}
        </p>
        <p>{say(`advice.${purpose}`)}</p>
      </div>
    )
  );
}
