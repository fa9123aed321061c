/** `paravent`: what a game is, and how to play and replay one. It runs on Node and in browsers. */

export { inWords, type Text } from '../../base/catalogue/index.ts';
export { d6, pick, type Random, seeded, shuffled } from '../../base/random.ts';
export { Refusal } from '../../base/refusal.ts';
export { type Bot, type BotLevel, type Budget, type Decision, findBot, READY } from '../../engine/bot.ts';
export type { Appraisal, Coach } from '../../engine/coach.ts';
export type { Drafts, Game, GameEvent, GameMove, Next, Phase, Result, Seat, Viewer } from '../../engine/game.ts';
export type { Measure, Measures } from '../../engine/measures.ts';
export { clockOption, dial, labelled } from '../../engine/options.ts';
export { playGame } from '../../engine/play-game.ts';
export { formatRecord, type GameRecord, type Replay, replay } from '../../engine/record.ts';
export type { Kit } from '../../print/kit.ts';
