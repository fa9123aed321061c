export { Invite, QrAndCode } from './Invite.tsx';
export { Lobby } from './Lobby.tsx';
export { People, Removed } from './People.tsx';
export { TableSettings } from './TableSettings.tsx';
export { TvLobby } from './TvLobby.tsx';
