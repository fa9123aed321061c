import { createContext, use } from 'react';
import { type Reader, readerOf } from '#base';

export const ReaderContext = createContext<Reader>(readerOf([]));

/** A change of language draws the whole app again, but for what is memoised. Such a part calls this if it has words. */
export function useReader(): Reader {
  return use(ReaderContext);
}
