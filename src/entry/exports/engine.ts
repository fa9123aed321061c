/** `paravent`: what a game is, and how to play and replay one. It runs on Node and in browsers. */

export { d6, inWords, pick, type Random, Refusal, seeded, shuffled, type Text } from '#base';
export {
  type Appraisal,
  type Bot,
  type BotLevel,
  type Budget,
  type Coach,
  clockOption,
  type Decision,
  type Drafts,
  dial,
  type Feat,
  findBot,
  formatRecord,
  type Game,
  type GameEvent,
  type GameMove,
  type GameRecord,
  labelled,
  type Measure,
  type Measures,
  type Next,
  type Phase,
  playGame,
  READY,
  type Replay,
  type Result,
  replay,
  type Seat,
  type Viewer,
} from '#engine';
export type { Kit } from '#print';
