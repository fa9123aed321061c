/** The four promises that no fault may break. Each check answers what it finds wrong at one table. */
import { isDeepStrictEqual } from 'node:util';
import jsonPatch from 'fast-json-patch';
import { at } from '../../src/base/lists.ts';
import type { GameMove } from '../../src/engine/game.ts';
import { type Replay, replay } from '../../src/engine/record.ts';
import { games } from '../../src/entry/games.ts';
import { keyOf } from '../../src/server/common/tokens.ts';
import type { TableView } from '../../src/table/index.ts';
import type { ServerFrame } from '../../src/table/protocol/protocol.ts';
import type { TableEvidence, Witness } from './evidence.ts';

export type Breaches = Record<'finishes' | 'replays' | 'exactlyOnce' | 'secrets', string[]>;

export function findBreaches(tables: readonly TableEvidence[]): Breaches {
  const breaches: Breaches = { finishes: [], replays: [], exactlyOnce: [], secrets: [] };
  for (const table of tables) {
    const note = (check: keyof Breaches, findings: readonly string[]) =>
      breaches[check].push(...findings.map((finding) => `${table.id}: ${finding}`));
    if (!table.record || !table.witnesses.every(({ hasSeenTheEnd }) => hasSeenTheEnd)) {
      note('finishes', ['not everyone saw it end']);
    }
    if (!table.record) continue;
    const replayed = replayWhole(table);
    if (typeof replayed === 'string') note('replays', [replayed]);
    else {
      for (const witness of table.witnesses) {
        note('exactlyOnce', miscountedMoves(witness, replayed, table));
        note('secrets', leaksTo(witness, replayed, table));
      }
    }
  }
  return breaches;
}

function replayWhole({ record }: TableEvidence): Replay | string {
  try {
    const replayed = replay(games, record);
    return replayed.game.result(replayed.states.at(-1)).over ? replayed : 'its record stops before the end';
  } catch (error) {
    return (error as Error).message;
  }
}

/** In each phase, a seat's events must be its acknowledged moves, in order. Only a bell may play for a seat. */
function miscountedMoves({ seat, moves }: Witness, { game, record, states }: Replay, table: TableEvidence): string[] {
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
    const phase = during(`1:${next.key}`);
    phase.recorded.push(move);
    phase.mayBeRung = table.hasClock && next.mode !== 'open';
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
function leaksTo(witness: Witness, { game, states }: Replay, { witnesses }: TableEvidence): string[] {
  const { seat, sockets, moves, drafts } = witness;
  const views = states.map((state) => asJson(game.view(state, seat ?? 'audience')));
  const ownMoves = asJson([null, ...drafts, ...moves.map(({ move }) => move)]);
  const passwords = witnesses.flatMap(({ token }) => (token === null ? [] : [token, keyOf(token)]));
  const leaks = new Set<string>();
  for (const frames of sockets) {
    const text = JSON.stringify(frames);
    if (passwords.some((password) => text.includes(password))) leaks.add('a token, or the hash of one');
    let reached = 0;
    for (const { view, draft } of tablesIn(JSON.parse(text))) {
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
