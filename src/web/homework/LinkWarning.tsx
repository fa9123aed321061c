import { type Frailty, frailtyOf, useAddresses, useReach } from '../parts/index.ts';
import styles from './Homework.module.css';
import { say } from './messages/index.ts';

/** The address for homework: one that works from home next week, if the server has any. */
export function useLastingAddress(): { address: string; frailty: Frailty | null } {
  const reach = useReach();
  const { address: chosen, addresses } = useAddresses();
  const address = [chosen, ...addresses].find((each) => frailtyOf(each, reach) === null) ?? chosen;
  return { address, frailty: frailtyOf(address, reach) };
}

export function LinkWarning() {
  const { frailty } = useLastingAddress();
  return (
    frailty && (
      <div role="note" className={styles.warning}>
        <strong>{say('warning.title', { frailty })}</strong>
        <p>{say(`frail.${frailty}`)}</p>
        <p>{say('frail.advice')}</p>
      </div>
    )
  );
}
