import { useEffect, useState } from 'react';
import type { Text } from '#base';
import { faultOf } from '../parts/faults.ts';
import type { Drawing } from './icons.ts';

interface Found {
  readonly drawings?: readonly Drawing[];
  readonly fault?: Text;
}

/** What the latest `find` found. The last answer stands until the next has come, so that typing doesn't flicker. */
export function useDrawings(find: () => Promise<readonly Drawing[]>): Found {
  const [found, setFound] = useState<Found>({});
  useEffect(() => {
    let isLatest = true;
    find().then(
      (drawings) => isLatest && setFound({ drawings }),
      (error) => isLatest && setFound({ fault: faultOf(error) }),
    );
    return () => {
      isLatest = false;
    };
  }, [find]);
  return found;
}
