import type { PlayProps } from '#ui';
import type { Move } from '../../rules/events.ts';
import type { View } from '../../rules/view.ts';

export type TableProps = PlayProps<View, Move>;
