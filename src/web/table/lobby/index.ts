export { Invite, QrAndCode } from './Invite.tsx';
export { Lobby } from './Lobby.tsx';
export { NextMatches } from './matches/index.ts';
export { People, Removed } from './People.tsx';
export { PlaylistButton } from './playlist/index.ts';
export { ShrinkToFit } from './ShrinkToFit.tsx';
export { TableSettings } from './TableSettings.tsx';
export { TvLobby } from './TvLobby.tsx';
export { useStart } from './useStart.ts';
