import type { Playlist, PlaylistGame } from '#web';

const blueprints: PlaylistGame = { game: 'blueprints' };
const borderlords: PlaylistGame = { game: 'borderlords' };
const spoken: PlaylistGame = { game: 'borrowed-blueprint', options: { mixTeams: true } };
const typed: PlaylistGame = {
  game: 'borrowed-blueprint',
  options: { mixTeams: true, talk: 'typed', buildSeconds: 120 },
  minutes: 18,
};

function playlist(length: Playlist['length'], together: readonly PlaylistGame[]): Playlist {
  return { length, together, apart: together.map((each) => (each === spoken ? typed : each)) };
}

/** Each opens with the game that is quickest to learn, and ends with the one that the whole group plays together. */
export const playlists: readonly Playlist[] = [
  playlist('short', [borderlords, spoken]),
  playlist('medium', [borderlords, blueprints, spoken]),
  playlist('long', [borderlords, spoken, blueprints, borderlords, spoken]),
];
