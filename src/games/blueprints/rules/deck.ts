import type { Card } from './card.ts';

/**
 * Our 24 cards. Each has three or four open spaces, and no two are alike when turned or mirrored. Stacks that touch
 * feed wood, so the most compact and the most scattered cards are left out. docs/guide/balance.md compares them.
 * `101/103` is left out too: it costs `medium` 0.27 victory points a round, where our weakest costs 0.16.
 */
// biome-ignore format: a row for each family of footprints
export const DECK: readonly Card[] = [
  '222/000', '000/123', '310/200', '022/020',
  '320/001', '100/032', '301/200', '102/003',
  '210/120',
  '121/020', '010/311', '111/030', '010/122',
  '130/011', '011/220', '013/110', '021/120',
  '001/131', '221/001', '200/211', '113/001',
  '210/201', '101/022', '013/101',
];
