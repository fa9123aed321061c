import { PACK_FORMAT } from '#engine';
import type { Teaching } from '#ui';
import type { BlueprintPack } from '../../cards/pack.ts';
import { borrowedBlueprint } from '../../game.ts';
import styles from '../pieces/theme.module.css';
import { asks, cautions } from './asks.ts';
import { Editor } from './Editor.tsx';
import { PackCover } from './PackCover.tsx';
import { readDraft } from './read-draft.ts';
import { starters } from './starters.ts';

export const teaching: Teaching<BlueprintPack> = {
  game: borrowedBlueprint,
  theme: styles.theme ?? '',
  starters,
  asks,
  cautions,
  readDraft,
  blank: () => ({
    format: PACK_FORMAT,
    game: borrowedBlueprint.id,
    name: '',
    columns: 4,
    rows: 4,
    pieces: [{}, {}, {}, {}],
    cards: [],
    phrases: [],
  }),
  Editor,
  Cover: PackCover,
};
