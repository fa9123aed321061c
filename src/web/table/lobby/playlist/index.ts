/** The evening's games: planning them, and how far they have got. */
export { PlaylistButton } from './PlaylistButton.tsx';
export { EveningPanel, EveningStrip, hasEvening } from './Progress.tsx';
