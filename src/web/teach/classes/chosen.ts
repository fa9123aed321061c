import { useStored } from '#ui';

/** The id of the class that she last chose or kept, or `null` for none. */
export function useChosenClass(): [string | null, (id: string | null) => void] {
  return useStored<string | null>('class', null);
}
