/** `paravent/app`: the home page, lobby, table, TV, replay and lab, round games of your own. It needs Vite. */
export { mountApp, type Playlist } from '#web';
