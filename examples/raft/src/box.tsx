import type { Box } from 'paravent/ui';
import { raft } from './game.ts';
import { River } from './River.tsx';

export const box: Box = {
  id: raft.id,
  title: raft.title,
  players: raft.players,
  tagline: 'Room for one more crate?',
  minutes: 5,
  Cover: () => <River crates={[4, null, null].map((weight, seat) => ({ seat, weight }))} />,
  soloBots: 2,
  passAndPlay: true,
  open: async () => (await import('./room.tsx')).room,
};
