import { type ReactNode, useDeferredValue } from 'react';

/**
 * Shows a change one frame late, so that a slow phone first draws what the tap was for. It suits totals, and whatever
 * fades in. Keep controls out of it: they would act on the old state.
 */
export function Later({ children }: { children: ReactNode }) {
  return useDeferredValue(children);
}
