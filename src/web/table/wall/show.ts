/** What a TV shows of many matches, from moment to moment. Times are in milliseconds, by the table's clock. */
import type { PublicMatch } from '#table';

/** The wall stays for at least this long between two turns away from it. */
export const WALL_TIME = 8000;
/** A winner stays on show for this long after the count. */
export const APPLAUSE_TIME = 5000;
/** A finale waits for no longer than this for its turn. A reveal waits only while its own players may be watching it. */
export const FINALE_PATIENCE = 45_000;
/** Any less of a reveal would be a flicker. */
const SHORTEST_REVEAL = 3000;
/** In case a game's finale never says that it is done. */
const LONGEST_FINALE = 90_000;

export type ShownMatch = Pick<PublicMatch, 'gameNumber' | 'phase' | 'opensAt' | 'paused' | 'result' | 'view'>;

/** Something that is worth the whole screen. */
interface Cue {
  readonly match: number;
  /** `null` for the finale. The view is kept, since the match may move on before the TV has finished with it. */
  readonly reveal: { readonly phase: string; readonly view: unknown } | null;
  readonly length: number;
  readonly staleAt: number;
}

export interface Show {
  /** The game has a screen for its reveals. */
  readonly hasReveals: boolean;
  /** The match that fills the screen, or `null` for the wall. */
  readonly match: number | null;
  /** What it was turned to for, unless it is simply the last match. */
  readonly turn: (Cue & { readonly until: number }) | null;
  /** At most one for each match, oldest first. */
  readonly waiting: readonly Cue[];
  /** The wall is owed its time until then. */
  readonly wallUntil: number;
  /** The match of each turn so far. */
  readonly featured: readonly number[];
  /** As they were last seen. */
  readonly matches: readonly ShownMatch[];
  /** The latest that was seen to end. */
  readonly lastOver: number | null;
}

export const OPENING: Show = {
  hasReveals: true,
  match: null,
  turn: null,
  waiting: [],
  wallUntil: 0,
  featured: [],
  matches: [],
  lastOver: null,
};

/** Finales go before reveals, and then the match that has had the fewest turns goes first. */
export function advance(before: Show, matches: readonly ShownMatch[], now: number): Show {
  const show = endTurn(takeCues(before, matches, now), now);
  if (show.turn) return show;

  const playing = matches.filter(({ result }) => !result);
  if (playing.length === 0) return { ...show, waiting: [], match: show.lastOver ?? matches[0]?.gameNumber ?? null };
  const finales = show.waiting.filter(({ reveal }) => !reveal);
  const [last] = playing;
  if (last && playing.length === 1 && finales.length === 0) return { ...show, waiting: [], match: last.gameNumber };

  const turnsOf = (cue: Cue) => show.featured.filter((match) => match === cue.match).length;
  const [cue] = (finales.length > 0 ? finales : show.waiting).toSorted((a, b) => turnsOf(a) - turnsOf(b));
  if (!cue || now < show.wallUntil) return { ...show, match: null };
  return {
    ...show,
    match: cue.match,
    turn: { ...cue, until: now + cue.length },
    waiting: show.waiting.filter((other) => other !== cue),
    featured: [...show.featured, cue.match],
  };
}

/** The finale on show has named its winner. */
export function applaud(show: Show, now: number): Show {
  const { turn } = show;
  return turn && !turn.reveal ? { ...show, turn: { ...turn, until: Math.min(turn.until, now + APPLAUSE_TIME) } } : show;
}

/** When the show may next change with no news of any match. */
export function nextChange({ turn, waiting, wallUntil }: Show): number | null {
  return turn?.until ?? (waiting.length > 0 ? wallUntil : null);
}

function takeCues(show: Show, matches: readonly ShownMatch[], now: number): Show {
  let { waiting, lastOver } = show;
  for (const match of matches) {
    const before = numbered(show.matches, match.gameNumber);
    const hasEnded = before?.result === null && match.result !== null;
    if (hasEnded) lastOver = match.gameNumber;
    if (!hasEnded && !match.paused && before?.phase === match.phase) continue;
    const cue = hasEnded ? finaleOf(match, now) : show.hasReveals && revealOf(match, now);
    waiting = [...waiting.filter((other) => other.match !== match.gameNumber), ...(cue ? [cue] : [])];
  }
  return { ...show, matches, lastOver, waiting: waiting.filter(({ staleAt }) => now < staleAt) };
}

function finaleOf({ gameNumber, result }: ShownMatch, now: number): Cue | null {
  if (!result?.over) return null;
  return { match: gameNumber, reveal: null, length: LONGEST_FINALE, staleAt: now + FINALE_PATIENCE };
}

function revealOf({ gameNumber, phase, view, opensAt, paused }: ShownMatch, now: number): Cue | null {
  if (paused || opensAt === null || opensAt - now < SHORTEST_REVEAL) return null;
  return { match: gameNumber, reveal: { phase, view }, length: opensAt - now, staleAt: opensAt };
}

/** A turn runs its time, unless the host stops the match that is revealing. */
function endTurn(show: Show, now: number): Show {
  const { turn, matches } = show;
  if (!turn) return show;
  const match = numbered(matches, turn.match);
  const isStopped = turn.reveal !== null && (match?.paused || match?.result?.over === false);
  return now < turn.until && !isStopped ? show : { ...show, turn: null, wallUntil: now + WALL_TIME };
}

function numbered(matches: readonly ShownMatch[], number: number): ShownMatch | undefined {
  return matches.find(({ gameNumber }) => gameNumber === number);
}
