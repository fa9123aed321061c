/** A heat of many matches: the TV's show, the way between them, and the host's list. */
export { Switcher, TvCaption } from './Captions.tsx';
export { DesertedBanner, MatchPanels } from './MatchPanels.tsx';
export { useShow } from './useShow.ts';
export { useWatching } from './useWatching.ts';
export { Wall } from './Wall.tsx';
