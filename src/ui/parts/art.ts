import { createContext } from 'react';
import type { Art } from '#engine';

/** The pictures of the pack that is being played. Empty until they have come, and where they can't be had. */
export const PackArt = createContext<Art>({});
