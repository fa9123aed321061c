/** `paravent/boxes`: our games' places on the home page, for `mountApp`. Each loads its screens when it is opened. It needs Vite. */
export { boxes } from '../boxes.ts';
