export { topSheet } from './controls.ts';
export { download } from './download.ts';
export { hasSoundStarted, keepSoundReady, playCue, setMuted, wakeSound } from './sound.ts';
export {
  isSaved,
  type Kept,
  recall,
  remember,
  Shelf,
  useShelf,
  useStored,
  watch,
  whenUnsaved,
} from './stored/index.ts';
export { ignoreStrayTaps } from './stray-taps.ts';
export { allowTranslation } from './translation.ts';
export { canStayAwake, useWakeLock } from './useWakeLock.ts';
