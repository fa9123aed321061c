/** A clock for servers, which stands still until it is set. Their rounds of a second go by in a moment all the same. */
export function settableTime(start: number) {
  const waiting = new Set();
  let now = start;
  return {
    now: () => now,
    after(milliseconds, callback) {
      if (milliseconds <= 1000) {
        const timer = setTimeout(callback, 25);
        return () => clearTimeout(timer);
      }
      const timer = { at: now + milliseconds, callback };
      waiting.add(timer);
      return () => waiting.delete(timer);
    },
    /** To a server that is running, a jump of more than three seconds is an outage. */
    set(time) {
      now = time;
      for (const timer of [...waiting]) if (timer.at <= now && waiting.delete(timer)) timer.callback();
    },
  };
}
