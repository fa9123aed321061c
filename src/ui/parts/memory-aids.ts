import { createContext } from 'react';

/** `false` where the host wants screens to show only what a real table would: no totals of what rivals have hidden away. */
export const HasAids = createContext(true);
