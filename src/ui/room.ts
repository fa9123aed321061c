/** What a game gives the app: a box for the home page, and a room to play in. A screen draws a view and holds no rule. */

import type { ComponentType, ReactNode } from 'react';
import type { Text } from '#base';
import type { Game, GameMove, GameRecord, Pack, Result, Seat } from '#engine';
import type { Daily } from './daily.ts';
import type { Face } from './faces.ts';
import type { PuzzleScreens } from './puzzles.ts';
import type { Reporter } from './report.ts';
import type { Teaching } from './teaching.ts';

/** A game on the shelf. The home page loads this much and no more, so it must not import the rules. */
export interface Box extends Pick<Game, 'id' | 'title' | 'players' | 'needsPresence'> {
  /** One line that sells it. */
  readonly tagline: Text;
  readonly minutes: number;
  /** A picture, 8 wide by 5 high. */
  readonly Cover: ComponentType;
  /** How many bots a solo game starts with. */
  readonly soloBots: number;
  /** Can be played by handing one device round. */
  readonly passAndPlay: boolean;
  /** Its room has a lesson, so the home page offers "Learn". */
  readonly hasLesson?: boolean;
  /** A sentence for the foot of the home page, saying whose game it is. */
  readonly credit?: Text;
  /** Aids for playing at a real table. */
  readonly tools?: readonly Tool[];
  open(): Promise<Room>;
  /** For a game that takes packs. The home page then has a door for teachers. */
  teach?(): Promise<Teaching>;
}

export interface Tool {
  readonly id: string;
  readonly title: Text;
  /** Gives it a door on Today as well: a line about it, and the page within it that the door opens. */
  readonly today?: { readonly detail: Text; readonly path: readonly string[] };
  readonly Page: ComponentType<ToolProps>;
}

export interface ToolProps {
  /** The page within the tool, from the address, so that Back and a reload work. */
  readonly path: readonly string[];
  /** One from the device's shelf, which the game has accepted. */
  readonly pack?: Pack;
  linkTo(...path: readonly string[]): string;
}

export interface ScreenProps<View> {
  readonly view: View;
  /** By seat. */
  readonly names: readonly string[];
}

export type TableMove = { readonly type: 'ready' | 'unlock' };

export interface PlayProps<View, Move> extends ScreenProps<View> {
  /** New for each turn or phase. */
  readonly phase: string;
  readonly waitingFor: readonly Seat[];
  /** When the phase's bell rings, and the time by the same clock. The frame's bar already counts down to it. */
  readonly clock?: { readonly deadline: number | null; now(): number };
  /** Locked in, or ready. */
  readonly ready: readonly Seat[];
  /** Seats that bots play. */
  readonly bots: readonly Seat[];
  readonly isHost: boolean;
  /** What this seat has so far. It follows `onDraft` at once, survives a reload, and may be set by a hint. */
  readonly draft: Move | null;
  /** Sent and not yet answered, oldest first. Draw them as made; a refusal takes one back and tells the player. */
  readonly pending: readonly (Move | TableMove)[];
  readonly loan: { readonly from: Seat; readonly to: Seat } | null;
  /** The table's owner may see this seat's secrets and talk, and it must be told so where it types. */
  readonly isReadAlong?: boolean;
  /** Its moves that are talk would be refused. */
  readonly isMuted?: boolean;
  onMove(move: Move | TableMove): void;
  onDraft(move: Move | null): void;
  onLend(to: Seat | null): void;
  /** Rings the phase's bell. It is given to a pupil who plays with bots and no clock, whom nobody else can help on. */
  onGoOn?(): void;
}

/** For an owner who reads along. `view` is the audience's. */
export interface OverviewProps<View, Overview> extends PlayProps<View, GameMove> {
  /** As the game's `overview` has it. */
  readonly overview: Overview;
  readonly isPaused: boolean;
  readonly offline: readonly Seat[];
  readonly muted: readonly Seat[];
  onMute(seat: Seat, isMuted: boolean): void;
}

export type TileProps<View> = Pick<PlayProps<View, GameMove>, 'view' | 'names' | 'waitingFor' | 'ready'>;

export interface FinaleProps<View> extends ScreenProps<View> {
  readonly result: Result;
  /** Call when the count is finished. The frame then names the winner, and the screen stays. */
  onDone(): void;
}

export interface SetupProps<Options> {
  readonly options: Options;
  readonly names: readonly string[];
  readonly bots: readonly Seat[];
  /** The table has played this game before, so `settle` will be given that record. */
  readonly isRematch?: boolean;
  /** `null` for everyone but the host. */
  readonly onChange: ((options: Options) => void) | null;
}

export interface RulesProps<Options> {
  /** Those in play or, in the lobby, those chosen. */
  readonly options: Options;
  /** How many play: always a number that the game allows. */
  readonly players: number;
}

/** A game's teams in the lobby, for a shell that keeps them from one table to the next. */
export interface Groups<Options> {
  /** Each team's seats, in its order, as they stand for this many players. */
  read(options: Options, players: number): Seat[][];
  /** Options with the teams nearest to these that the rules allow. The groups may leave seats out, be uneven or be empty. */
  write(options: Options, groups: readonly (readonly Seat[])[], players: number): Options;
}

/** Co-operative scores are compared only where these are the same. They are stored. */
export interface Stakes {
  readonly most: number;
  /** The options that make a game easier or harder, such as its size. */
  readonly terms: Readonly<Record<string, number>>;
}

/** One step of a how-to-play, which is on show for about eight seconds. */
export interface Slide {
  /** One short sentence. */
  readonly text: Text;
  /** It fills a box 8 wide by 5 high, of any size, and takes no taps. */
  readonly picture: ReactNode;
}

/** A guided first round on the real rules. The learner has seat 0. */
export interface Lesson<View, Move> {
  readonly options: Readonly<Record<string, unknown>>;
  /** A level for each other seat. */
  readonly bots: readonly string[];
  readonly seed: string;
  /** What to tell the learner now, in a sentence or two. */
  tip(view: View, draft: Move | null): Text | null;
  /** Without this, the lesson lasts until the game is over. */
  isOver?(view: View): boolean;
}

/** Screens are methods, so that a room for particular types also counts as a `Room`. */
export interface Room<Options = unknown, View = unknown, Move extends GameMove = GameMove> {
  readonly game: Game;
  /** A class that gives the colour variables this game's mood. */
  readonly theme: string;
  /** A seated player's screen. It fills the space below the frame's bar, and a turn needs no scrolling. */
  Play(props: PlayProps<View, Move>): ReactNode;
  /** The audience's screen: a TV, or a spectator's phone. The host may be watching it. */
  Stage(props: PlayProps<View, Move>): ReactNode;
  /**
   * One match on a wall of many: the audience's view at a glance, with its players' names. It fills a box from nearly square to
   * about 2.6 by 1, of any size, and takes no taps. Without this, the wall lists the players.
   */
  Tile?(props: TileProps<View>): ReactNode;
  /** The teacher's desk, in place of `Stage` while the game has an overview. It may be `lazy`, and as tall as it likes. */
  Overview?(props: OverviewProps<View, unknown>): ReactNode;
  /** Loads the game's side of a teacher's report. */
  report?(): Promise<Reporter>;
  /** By level, for the bots that have names. */
  readonly faces?: Readonly<Record<string, Face>>;
  /** Loads the screens of the game's puzzles. */
  puzzles?(): Promise<readonly PuzzleScreens[]>;
  /** Stages the view's latest reveal, in the phase's `revealSeconds`. The frame opens it, closes it and repeats it. */
  Reveal?(props: ScreenProps<View>): ReactNode;
  hasReveal?(view: View): boolean;
  /** Stages the end of a game that was played out. */
  Finale(props: FinaleProps<View>): ReactNode;
  /** What stands of a game that was ended early. Without this, the frame says only that nobody wins. */
  Unfinished?(props: ScreenProps<View>): ReactNode;
  /** Every player's secrets side by side, for a replay with all revealed. `views` is by seat. */
  Open?(props: { readonly views: readonly View[]; readonly names: readonly string[] }): ReactNode;
  /** The rules sheet, for this table. */
  Rules(props: RulesProps<Options>): ReactNode;
  /** Up to five slides for people who have never played. */
  howTo?(props: RulesProps<Options>): readonly Slide[];
  /** The lobby's editor for `custom` options. */
  Setup?(props: SetupProps<Options>): ReactNode;
  /** For a game whose host arranges teams. */
  readonly groups?: Groups<Options>;
  /** A few words for the frame's bar: "Round 2 of 3". */
  heading(view: View): Text;
  /** The same while `Reveal` shows this view, where that is of an earlier round. Without this: `heading`. */
  revealHeading?(view: View): Text;
  /** What happened between two views, in plain sentences, for the log and for screen readers. */
  narrate(before: View, after: View, names: readonly string[]): Text[];
  /** The winner's headline, where "Ada wins" won't do. */
  headline?(view: View, names: readonly string[]): Text;
  /** The one score of a co-operative game, for the group's own bests. `null` if the game was competitive. */
  sharedScore?(record: GameRecord<Options>, result: Result): number | null;
  /** What that score was played for. `null` for the usual game. */
  stakes?(record: GameRecord<Options>): Stakes | null;
  /** A finished game as rows for a spreadsheet, headings first. Without this: each player and their score. */
  scoreSheet?(record: GameRecord<Options>, result: Result): (string | number)[][];
  readonly lesson?: Lesson<View, Move>;
  readonly daily?: Daily<View>;
}
