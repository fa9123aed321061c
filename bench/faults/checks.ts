/** The five promises that no fault may break. Each check answers what it finds wrong in one match. */
import { isDeepStrictEqual } from 'node:util';
import jsonPatch from 'fast-json-patch';
import { at } from '../../src/base/lists.ts';
import { type GameMove, sidesOf } from '../../src/engine/game.ts';
import { placings } from '../../src/engine/placings.ts';
import { type Replay, replay } from '../../src/engine/record.ts';
import { games } from '../../src/entry/games.ts';
import { keyOf } from '../../src/server/common/tokens.ts';
import type { TableView } from '../../src/table/index.ts';
import type { ServerFrame } from '../../src/table/protocol/protocol.ts';
import type { MatchEvidence, Witness } from './evidence.ts';

export type Breaches = Record<'finishes' | 'replays' | 'exactlyOnce' | 'countsOnce' | 'secrets', string[]>;

export function findBreaches(matches: readonly MatchEvidence[]): Breaches {
  const breaches: Breaches = { finishes: [], replays: [], exactlyOnce: [], countsOnce: [], secrets: [] };
  for (const match of matches) {
    const note = (check: keyof Breaches, findings: readonly string[]) =>
      breaches[check].push(...findings.map((finding) => `${match.id}, match ${match.number}: ${finding}`));
    if (!match.record || !match.witnesses.every(({ hasSeenTheEnd }) => hasSeenTheEnd)) {
      note('finishes', ['not everyone saw it end']);
    }
    if (!match.record) continue;
    const replayed = replayWhole(match);
    if (typeof replayed === 'string') note('replays', [replayed]);
    else {
      note('countsOnce', miscountedResults(replayed, match));
      for (const witness of match.witnesses) {
        note('exactlyOnce', miscountedMoves(witness, replayed, match));
        note('secrets', leaksTo(witness, replayed, match));
      }
    }
  }
  return breaches;
}

function replayWhole({ record }: MatchEvidence): Replay | string {
  try {
    const replayed = replay(games, record);
    return replayed.game.result(replayed.states.at(-1)).over ? replayed : 'its record stops before the end';
  } catch (error) {
    return (error as Error).message;
  }
}

/** The table has this result for the match, and each of its people has played once and has the points that it gave. */
function miscountedResults({ game, states }: Replay, { number, table, witnesses }: MatchEvidence): string[] {
  const result = game.result(states.at(-1));
  const summary = table?.matches.find((match) => match.number === number);
  if (!isDeepStrictEqual(summary?.result, asJson(result))) return ['the table has another result'];
  return placings(result, sidesOf(game, states.at(-1))).flatMap(({ ahead, rivals }, seat) => {
    if (!witnesses.some((witness) => witness.seat === seat)) return [];
    const row = table?.standings.find(({ person }) => person === summary?.people[seat]);
    const isRight = row?.played === 1 && Math.abs(row.points - (rivals && (100 * ahead) / rivals)) < 1e-6;
    return isRight ? [] : `seat ${seat} stands at ${JSON.stringify(row)}`;
  });
}

/** In each phase, a seat's events must be its acknowledged moves, in order. Only a bell may play for a seat. */
function miscountedMoves({ seat, moves }: Witness, { game, record, states }: Replay, match: MatchEvidence): string[] {
  const phases = new Map<string, { acknowledged: GameMove[]; recorded: GameMove[]; mayBeRung: boolean }>();
  function during(name: string) {
    const phase = phases.get(name) ?? { acknowledged: [], recorded: [], mayBeRung: false };
    phases.set(name, phase);
    return phase;
  }
  for (const { phase, move, isAcknowledged } of moves) {
    if (isAcknowledged && move.type !== 'ready') during(phase).acknowledged.push(move);
  }
  for (const [index, { by, ...move }] of record.events.entries()) {
    const next = game.next(states[index]);
    if (by !== seat || next.kind !== 'phase') continue;
    const phase = during(`${match.number}:${next.key}`);
    phase.recorded.push(move);
    phase.mayBeRung = match.hasClock && next.mode !== 'open';
  }
  return [...phases]
    .filter(([, { acknowledged, mayBeRung }]) => acknowledged.length > 0 || !mayBeRung)
    .filter(([, { acknowledged, recorded }]) => !isDeepStrictEqual(asJson(acknowledged), asJson(recorded)))
    .map(([name, phase]) => `seat ${seat} in phase ${name}: ${JSON.stringify(phase)}`);
}

/**
 * Each socket may be sent only its own seat's views of the recorded game, in their order, and only its own drafts.
 * That a game's view keeps the game's secrets is for the conformance check to show.
 */
function leaksTo(witness: Witness, { game, states }: Replay, { number, witnesses }: MatchEvidence): string[] {
  const { seat, sockets, moves, drafts } = witness;
  const views = states.map((state) => asJson(game.view(state, seat ?? 'audience')));
  const ownMoves = asJson([null, ...drafts, ...moves.map(({ move }) => move)]);
  const passwords = witnesses.flatMap(({ token }) => (token === null ? [] : [token, keyOf(token)]));
  const leaks = new Set<string>();
  for (const frames of sockets) {
    const text = JSON.stringify(frames);
    if (passwords.some((password) => text.includes(password))) leaks.add('a token, or the hash of one');
    let reached = 0;
    for (const table of tablesIn(JSON.parse(text))) {
      const { view, draft } = table.wall?.find(({ match }) => match === number) ?? table;
      while (reached < views.length && !isDeepStrictEqual(view, at(views, reached))) reached++;
      if (reached === views.length) leaks.add('a view that was never its own');
      if (!ownMoves.some((move) => isDeepStrictEqual(move, draft))) leaks.add('a draft that was not its own');
    }
  }
  return [...leaks].map((leak) => `seat ${seat} was sent ${leak}`);
}

/** The table after each frame. It is patched in place, and so are the frames. */
function* tablesIn(frames: readonly ServerFrame[]): Generator<TableView> {
  let table: TableView | undefined;
  for (const frame of frames) {
    if (frame.type === 'table') table = frame.table;
    else if (frame.type === 'patch') table = jsonPatch.applyPatch(table, frame.patch).newDocument;
    else continue;
    if (table) yield table;
  }
}

function asJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
