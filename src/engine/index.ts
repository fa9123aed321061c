/** What a game and a bot are, how a phase runs, and records. */
export {
  type Bot,
  type BotLevel,
  type Budget,
  botsOf,
  citingAnswer,
  type Decision,
  findBot,
  READY,
  readDecision,
  USUAL_BUDGET,
} from './bot.ts';
export { type Appraisal, appraisalOf, BATCHES, type Coach, type Lapse } from './coach.ts';
export type { Feat, Showing } from './feats.ts';
export {
  type Company,
  type Drafts,
  findGame,
  type Game,
  type GameEvent,
  type GameMove,
  type Next,
  type Phase,
  parseOptions,
  type Reseating,
  type Result,
  roundsPlayed,
  type Seat,
  type Sides,
  settleOptions,
  sidesOf,
  type Viewer,
} from './game.ts';
export type { Measure, Measures, Note, Played, Unit } from './measures.ts';
export {
  type Assignment,
  adviceFor,
  findOption,
  formatField,
  formatValue,
  listedIn,
  type OptionInfo,
  type OptionValues,
  optionsIn,
  readAssignments,
  readField,
  readValue,
  readValues,
  respellField,
  withOptions,
} from './option-reader/index.ts';
export { clockOption, dial, labelled, type OptionLabel } from './options.ts';
export {
  type Art,
  artIdOf,
  LARGEST_PACK_BYTES,
  PACK_FORMAT,
  type Pack,
  type Packs,
  readPack,
  withPackOptions,
} from './packs.ts';
export {
  begun,
  changed,
  checkMayMove,
  closePhase,
  hasSomethingToDo,
  isPhaseMove,
  keepDraft,
  mayMove,
  type PhaseChange,
  type PhaseState,
  playMove,
  type RunningGame,
  readMove,
  waitingFor,
} from './phases.ts';
export { readArt, readPicture } from './pictures/index.ts';
export { placings } from './placings.ts';
export { playGame } from './play-game.ts';
export { type DistantBot, playOut, playOutWaiting } from './playout.ts';
export {
  drawPuzzle,
  findPuzzleKind,
  GRADES,
  type Grade,
  type Marking,
  type Puzzle,
  type PuzzleKind,
  type PuzzleRequest,
  puzzleKinds,
} from './puzzles.ts';
export {
  formatRecord,
  type GameRecord,
  gameOf,
  RECORD_FORMAT,
  type Replay,
  type ReplayEnd,
  readGame,
  replay,
  replayToEnd,
} from './record.ts';
export { type Field, fieldsOf, type JsonSchema, jsonSchemaOf, jsonSchemasOf, shapesOf } from './schemas/index.ts';
export { playersOf, type Spell, sharesOf } from './spells.ts';
