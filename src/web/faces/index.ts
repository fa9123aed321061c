/** Bots as characters: each level's name and face. */
export { BotFace } from './BotFace.tsx';
export { botTitle, characterOf } from './character.ts';
export { Introduction } from './Introduction.tsx';
