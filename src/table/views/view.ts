import { at } from '#base';
import { type GameMove, type Result, type Seat, waitingFor } from '#engine';
import { type ChatState, chatState, choiceOf, hasRoom } from '../people/index.ts';
import { mayAdmitAsHost } from '../requests/index.ts';
import {
  type ChatMessage,
  type Claim,
  hasOwnerLeft,
  heldSeat,
  idsOf,
  isHost,
  isPresent,
  type Key,
  type Loan,
  type Match,
  type News,
  type Numbered,
  nextMatchNumber,
  personOf,
  phaseAt,
  type Settings,
  type Status,
  statusOf,
  type TableState,
  type Wish,
} from '../state/index.ts';
import { type Credits, creditsOf } from './finished.ts';
import { type PersonView, type Roster, rosterOf } from './roster.ts';

/** What is the same for everybody. */
interface CommonView extends Pick<Roster, 'matches' | 'guests' | 'absent' | 'next' | 'nextNames' | 'standings'> {
  readonly id: string;
  /** `null` at a table in the browser, or once the code has expired. */
  readonly code: string | null;
  readonly game: string;
  readonly status: Status;
  /** As the host chose them for the next game. */
  readonly options: unknown;
  readonly settings: Settings;
  readonly hasOwnerLeft: boolean;
  /** A newcomer would get a seat now. */
  readonly hasRoom: boolean;
  readonly chatState: ChatState;
  readonly chat: readonly Numbered<ChatMessage>[];
  readonly news: readonly Numbered<News>[];
}

/** What is the same for everybody who is shown one match: the viewer's own, or else the heat's first. */
interface MatchView {
  /** `null` in the lobby. */
  readonly match: number | null;
  /** The match's number or, in the lobby, that of the next. */
  readonly gameNumber: number;
  /** The match's options, with every value settled. */
  readonly playedOptions: unknown;
  readonly seats: readonly PersonView[];
  readonly phase: string;
  readonly waitingFor: readonly Seat[];
  /** Locked in, or ready. */
  readonly ready: readonly Seat[];
  /** When the reveal that led to this phase is over, in milliseconds since 1970. `null` if none did. */
  readonly opensAt: number | null;
  /** `null` with no clock, and while paused. */
  readonly deadline: number | null;
  readonly paused: { readonly secondsLeft: number | null } | null;
  readonly result: Result | null;
  readonly credits: Credits | null;
}

interface OwnView {
  readonly seat: Seat | null;
  /** For somebody who has left: the seat that a bot is playing for them. */
  readonly keptSeat: Seat | null;
  /** The viewer's id, or that of their claim. */
  readonly person: number | null;
  /** `null` for somebody who has never joined. */
  readonly wish: Wish | null;
  /** May keep play going: the owner, or their stand-in. */
  readonly isHost: boolean;
  readonly isOwner: boolean;
  /** The ids of the claims that the viewer may grant. */
  readonly mayAdmit: readonly number[];
  /** The numbers of the finished matches that the viewer had a part in. The owner has a part in all. */
  readonly played: readonly number[];
  readonly hasSeenReveal: boolean;
  readonly draft: GameMove | null;
  /** Controls that the viewer has lent or borrowed. */
  readonly loan: Loan | null;
  /** The game's own view. `null` in the lobby. */
  readonly view: unknown;
}

/** A table as one device sees it. It holds no count, time or version that a secret could move. */
export interface TableView extends CommonView, MatchView, OwnView {}

/** What a view needs that the log does not hold. */
export interface ViewContext {
  readonly id: string;
  readonly code: string | null;
  readonly connected: ReadonlySet<Key>;
}

export interface Recipient {
  /** `null` for a device with no token. */
  readonly key: Key | null;
  /** A shared screen. It is shown only what is public, and keeps its right to host. */
  readonly isTv?: boolean;
}

const NONE: readonly never[] = [];

/** A view, in parts that viewers share. */
type ViewParts = readonly [CommonView, MatchView, OwnView];

export function tableView(table: TableState, recipient: Recipient, context: ViewContext): TableView {
  const [common, match, own] = viewsOf(table, context)(recipient);
  return { ...common, ...match, ...own };
}

/** Makes the views of one moment. All who have no part at the table get the very same one. */
export function viewsOf(table: TableState, context: ViewContext): (recipient: Recipient) => ViewParts {
  const roster = rosterOf(table, context.connected);
  const common = commonView(table, context, roster);
  const byMatch = roster.seats.map((seats, index) => matchView(table, table.heat[index], seats));
  let stranger: ViewParts | undefined;

  function viewFor({ key, isTv }: Recipient): ViewParts {
    const self = isTv ? null : key;
    const person = personOf(table, self);
    const held = heldSeat(table, person?.id);
    const isHere = person !== undefined && isPresent(person);
    const match = (isHere && held?.match) || table.heat[0];
    const seat = isHere && held ? held.seat : null;
    const progress = match?.progress;
    const mayAdmit = (claim: Claim) =>
      (isHere && claim.person === person.id) || mayAdmitAsHost({ table, connected: context.connected }, key, claim);
    const own: OwnView = {
      seat,
      keptSeat: person?.wish === 'gone' && held?.match?.progress ? held.seat : null,
      person: table.claims.find((claim) => claim.key === self)?.id ?? (isHere ? person.id : null),
      wish: person?.wish ?? null,
      isHost: isHost(table, key),
      isOwner: key === table.owner,
      mayAdmit: idsOf(table.claims.filter(mayAdmit)),
      played: key === table.owner ? roster.finished : ((person && roster.played.get(person.id)) ?? NONE),
      hasSeenReveal: seat !== null && Boolean(progress?.seen.includes(seat)),
      draft: (seat !== null && progress?.drafts[seat]) || null,
      loan: match?.loans.find(({ from, to }) => from === seat || to === seat) ?? null,
      view: match ? match.game.view(match.state, seat ?? 'audience') : null,
    };
    return [common, at(byMatch, match ? table.heat.indexOf(match) : 0), own];
  }

  return (recipient) => {
    if (recipient.key !== null && roster.keys.has(recipient.key)) return viewFor(recipient);
    stranger ??= viewFor({ key: null });
    return stranger;
  };
}

function commonView(table: TableState, { id, code }: ViewContext, roster: Roster): CommonView {
  return {
    id,
    code,
    game: table.game.id,
    status: statusOf(table),
    options: choiceOf(table).options,
    settings: table.settings,
    hasOwnerLeft: hasOwnerLeft(table),
    hasRoom: hasRoom(table),
    matches: roster.matches,
    guests: roster.guests,
    absent: roster.absent,
    next: roster.next,
    nextNames: roster.nextNames,
    standings: roster.standings,
    chatState: chatState(table),
    chat: table.chat,
    news: table.news,
  };
}

function matchView(table: TableState, match: Match | undefined, seats: readonly PersonView[]): MatchView {
  const progress = match?.progress;
  return {
    match: match?.number ?? null,
    gameNumber: match?.number ?? nextMatchNumber(table),
    playedOptions: match?.options ?? null,
    seats,
    phase: phaseAt(table, match),
    waitingFor: progress ? waitingFor(progress) : NONE,
    ready: progress?.ready ?? NONE,
    opensAt: progress?.phase.revealSeconds ? progress.opensAt : null,
    deadline: progress?.pausedAt === null ? progress.deadline : null,
    paused: pauseOf(match),
    result: match?.outcome?.result ?? null,
    credits: match?.outcome ? creditsOf(match.outcome) : null,
  };
}

function pauseOf(match: Match | undefined): MatchView['paused'] {
  if (!match?.progress || match.progress.pausedAt === null) return null;
  const { deadline, opensAt, pausedAt } = match.progress;
  return { secondsLeft: deadline === null ? null : Math.ceil((deadline - Math.max(opensAt, pausedAt)) / 1000) };
}
