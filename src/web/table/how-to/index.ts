/** A game's how-to-play: for the whole table at once, or looping in the lobby. */
export { HowToReel } from './HowToReel.tsx';
export { HowToScreen } from './HowToScreen.tsx';
