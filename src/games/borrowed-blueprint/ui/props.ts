import type { PlayProps } from '../../../ui/room.ts';
import type { Move } from '../events.ts';
import type { View } from '../view.ts';

export type TableProps = PlayProps<View, Move>;
