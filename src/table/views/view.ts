import { at } from '#base';
import { type ChatState, chatState, choiceOf, hasRoom, seatLimit } from '../people/index.ts';
import {
  type ChatMessage,
  type Homework,
  type HowTo,
  hasOwnerLeft,
  heatsOf,
  type Key,
  type News,
  type Numbered,
  namesKept,
  type Settings,
  type Status,
  statusOf,
  type TableState,
} from '../state/index.ts';
import { noSuchMatch } from './finished.ts';
import { type MatchView, MatchViews, type PublicMatch, type SeatView } from './match.ts';
import { type Roster, type RosterView, rosterOf } from './roster.ts';
import { type OwnView, type Recipient, type Viewer, viewerOf } from './viewer.ts';

/** What is the same for everybody. */
interface CommonView extends RosterView {
  readonly id: string;
  /** `null` at a table in the browser, or once the code has expired. */
  readonly code: string | null;
  readonly status: Status;
  /** As the host chose them for the next game. */
  readonly options: unknown;
  readonly settings: Settings;
  readonly hasOwnerLeft: boolean;
  /** How many may sit down for the next heat. */
  readonly seatLimit: number;
  /** A newcomer would get a seat now. */
  readonly hasRoom: boolean;
  /** The host has set `nextMatches` by hand. */
  readonly isGrouped: boolean;
  readonly howTo: HowTo | null;
  /** What is public of the table's pack: its game, its name, and the id of its pictures. */
  readonly pack: { readonly game: string; readonly name: string; readonly art: string | null } | null;
  readonly register: readonly string[];
  readonly homework: Homework | null;
  readonly muted: readonly number[];
  /** The ids of those whose name only the owner may now change. */
  readonly namesKept: readonly number[];
  readonly chatState: ChatState;
  readonly chat: readonly Numbered<ChatMessage>[];
  readonly news: readonly Numbered<News>[];
}

interface WallView {
  /** Every match of the heat, for a device that has asked. */
  readonly wall: readonly PublicMatch[] | null;
  /** With the wall, for an owner who reads along: each match's secrets, as its game's `overview` has them. */
  readonly overviews: readonly unknown[] | null;
}

/**
 * A table as one device sees it, turned to the viewer's own match or else the heat's first. It holds no count, time or
 * version that a secret could move.
 */
export interface TableView extends CommonView, OwnView, MatchView, SeatView, WallView {}

/** What a view needs that the log does not hold. */
export interface ViewContext {
  readonly id: string;
  readonly code: string | null;
  readonly connected: ReadonlySet<Key>;
}

const NO_WALL: WallView = { wall: null, overviews: null };
const STRANGER: Recipient = { key: null };

export type ViewParts = readonly [CommonView, OwnView, MatchView, SeatView, WallView];

/**
 * The views of one moment, in parts that viewers share. Given the moment before, a part that can't have changed is the very
 * same object, so a move costs work only for those who are shown its match.
 */
export class Views {
  readonly #table: TableState;
  readonly #connected: ReadonlySet<Key>;
  readonly #roster: Roster;
  readonly #common: CommonView;
  readonly #matches: readonly MatchViews[];
  readonly #viewers: WeakMap<Recipient, Viewer>;
  #wall?: WallView;

  constructor(table: TableState, context: ViewContext, before?: Views) {
    this.#table = table;
    this.#connected = context.connected;
    this.#roster = rosterOf(table, context.connected);
    this.#common = commonView(table, context, this.#roster);
    const isLike = before !== undefined && before.#roster === this.#roster;
    const known = isLike ? before.#matches : [];
    this.#viewers = isLike ? before.#viewers : new WeakMap();
    this.#matches = this.#roster.seats.map((seats, index) => {
      const [views, match] = [known[index], table.heat[index]];
      return views && views.match === match ? views : new MatchViews(table, match, seats);
    });
  }

  of(recipient: Recipient): ViewParts {
    // All who have no part at the table are one viewer.
    const viewer = recipient.key !== null && this.#roster.keys.has(recipient.key) ? recipient : STRANGER;
    const { own, home, seat } = this.#viewers.get(viewer) ?? this.#meet(viewer);
    const match = at(this.#matches, home);
    return [this.#common, own, match.shared, match.from(seat), recipient.hasWall ? this.#wallFor(own) : NO_WALL];
  }

  /** With `match`, it is turned to that one of the table's matches. */
  whole(recipient: Recipient, match?: number): TableView {
    const [common, own, shown, seat, wall] = this.of(recipient);
    const view = { ...common, ...own, ...shown, ...seat, ...wall };
    if (match === undefined || match === view.match) return view;

    const asked = heatsOf(this.#table)
      .flat()
      .find(({ number }) => number === match);
    if (!asked) throw noSuchMatch(this.#table);
    const other = new MatchViews(this.#table, asked, asked.seats.map(this.#roster.describe));
    const place = asked.seats.findIndex(({ id }) => id === view.person);
    return { ...view, ...other.shared, ...other.from(place < 0 ? null : place), keptSeat: null };
  }

  #meet(recipient: Recipient): Viewer {
    const viewer = viewerOf(this.#table, this.#connected, this.#roster, recipient);
    this.#viewers.set(recipient, viewer);
    return viewer;
  }

  #wallFor({ isOverseer }: OwnView): WallView {
    const matches = this.#matches.filter(({ match }) => match);
    this.#wall ??= { wall: matches.map((views) => views.public), overviews: null };
    return isOverseer ? { ...this.#wall, overviews: matches.map((views) => views.overview) } : this.#wall;
  }
}

function commonView(table: TableState, { id, code }: ViewContext, roster: Roster): CommonView {
  return {
    id,
    code,
    status: statusOf(table),
    options: choiceOf(table).options,
    settings: table.settings,
    hasOwnerLeft: hasOwnerLeft(table),
    seatLimit: seatLimit(table),
    hasRoom: hasRoom(table),
    isGrouped: table.grouping !== null,
    howTo: table.howTo,
    pack: table.pack && { game: table.pack.game.id, name: table.pack.content.name, art: table.pack.art },
    register: table.register,
    homework: table.homework,
    muted: table.muted,
    namesKept: namesKept(table),
    chatState: chatState(table),
    chat: table.chat,
    news: table.news,
    ...roster.view,
  };
}
