/** Changing who has a seat, or who works it, in the lobby or in a match. A finished match's seats never change. */

import { Refusal, replaced } from '#base';
import { findBot } from '#engine';
import type { Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { alreadyOver, Play, putInSeat } from '../play/index.ts';
import {
  asPlayer,
  found,
  guestsOf,
  type HeldSeat,
  idsOf,
  isPresent,
  type Player,
  personBehind,
  withId,
} from '../state/index.ts';
import { fitOptions } from './choices.ts';
import { setWish } from './lobby.ts';
import { nameAtLevel } from './names.ts';

export function replacePlayer(step: Step, { match, seat }: HeldSeat, player: Player): void {
  if (match?.outcome) return;
  if (match) putInSeat(new Play(step, match.number), seat, player);
  else {
    step.add({ type: 'line-up', players: replaced(step.table.lineUp, seat, player) });
    fitOptions(step, { players: idsOf(step.table.lineUp) });
  }
}

/** Hands a seat to a bot or, with `null`, back to its person. */
export function setBot(step: Step, held: HeldSeat, level: string | null): void {
  const { match, player } = held;
  // Everybody begins the next match in their own hands.
  if (match?.outcome && level === null) return;
  if (match?.outcome) throw alreadyOver();
  const person = personBehind(step.table, player);
  const isThere = person !== undefined && isPresent(person);
  if (level === null && !isThere) throw new Refusal('no-such-person', message('people.nobodyForSeat'));
  const bot = level === null ? null : findBot(step.table.game, level).level;
  const name = bot === null ? player.name : nameAtLevel(step.table, player, bot);
  replacePlayer(step, held, { ...player, name, bot });
  if ((bot === null) !== (player.bot === null)) step.tell({ kind: bot ? 'to-bot' : 'from-bot', name: player.name });
}

/**
 * A guest takes over a seat, secrets and all or, after the match, for the next one. Whoever had it watches, until they
 * ask to play or are handed it back.
 */
export function handOver(step: Step, held: HeldSeat, guestId: number): void {
  const guest = found(withId(guestsOf(step.table), guestId));
  const holder = personBehind(step.table, held.player);
  if (holder && isPresent(holder)) setWish(step, holder, 'watch');
  setWish(step, guest, 'play');
  if (held.match?.outcome) {
    step.add({ type: 'line-up', players: [...step.table.lineUp, asPlayer(guest)] });
    return;
  }
  replacePlayer(step, held, asPlayer(guest));
  step.tell({ kind: 'took-over', name: guest.name, from: held.player.name });
}
