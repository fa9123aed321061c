import { createContext, useContext, useEffect, useEffectEvent, useState } from 'react';

/** `false` where a reveal should stand finished: in a replay, or after the player has skipped it. */
export const IsStaged = createContext(true);

/**
 * Steps through a reveal. Answers how many beats have passed, from 0 to `seconds.length`; beat `n` lasts `seconds[n]`.
 * `onDone` is called once, when the last has passed.
 */
export function useBeats(seconds: readonly number[], onDone?: () => void): number {
  const isStaged = useContext(IsStaged);
  const [passed, setPassed] = useState(0);
  const current = isStaged ? seconds[passed] : undefined;
  useEffect(() => {
    if (current === undefined) return;
    const timer = setTimeout(() => setPassed(passed + 1), current * 1000);
    return () => clearTimeout(timer);
  }, [current, passed]);

  const isDone = current === undefined;
  const finish = useEffectEvent(() => onDone?.());
  useEffect(() => {
    if (isDone) finish();
  }, [isDone]);
  return isStaged ? passed : seconds.length;
}
