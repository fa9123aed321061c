import type { Game } from 'paravent';
import { games as others } from 'paravent/games';
import { raft } from '../game.ts';

export const games: readonly Game[] = [raft, ...others];
