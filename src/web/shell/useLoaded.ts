import { useEffect, useState } from 'react';

/**
 * What `load` resolves to, or `undefined` until then. A failure goes to the nearest error screen.
 * Keep `load` stable: a new one loads again.
 */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
  const [outcome, setOutcome] = useState<{ value: Value } | { error: unknown }>();
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setOutcome({ value }),
      (error) => isCurrent && setOutcome({ error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [load]);
  if (outcome && 'error' in outcome) throw outcome.error;
  return outcome?.value;
}
