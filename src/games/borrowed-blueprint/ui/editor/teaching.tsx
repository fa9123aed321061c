import { PACK_FORMAT } from '#engine';
import type { Teaching } from '#ui';
import type { BlueprintPack } from '../../cards/pack.ts';
import { borrowedBlueprint } from '../../game.ts';
import { Cover } from '../box/Cover.tsx';
import styles from '../pieces/theme.module.css';
import { say } from './messages/index.ts';

const blank = (): BlueprintPack => ({
  format: PACK_FORMAT,
  game: borrowedBlueprint.id,
  name: '',
  columns: 4,
  rows: 4,
  pieces: [{}, {}, {}, {}],
  cards: [],
  phrases: [],
});

export const teaching: Teaching<BlueprintPack> = {
  game: borrowedBlueprint,
  theme: styles.theme ?? '',
  starters: [
    {
      id: 'pets',
      title: 'Pets',
      summary: 'Three animals.',
      open: async () => ({
        ...blank(),
        name: 'Pets',
        columns: 3,
        rows: 3,
        pieces: [{ name: 'cat' }, { name: 'dog' }, { name: 'fish' }],
      }),
    },
  ],
  blank,
  Editor: ({ pack, onChange }) => (
    <input
      aria-label={say('name')}
      value={pack.name}
      onChange={(event) => onChange({ ...pack, name: event.target.value })}
    />
  ),
  Cover,
};
