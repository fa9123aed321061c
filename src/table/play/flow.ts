/** How a match moves on: events are recorded, chance is rolled, and phases begin and end. */

import { isSame } from '#base';
import type { GameEvent, Phase } from '#engine';
import { creditFor } from '../log/index.ts';
import { packFor } from '../state/index.ts';
import { deadlineFor } from './clock.ts';
import type { Play } from './play.ts';
import { botAt, dealIn, wakeBot } from './seats.ts';

export function record(play: Play, events: readonly GameEvent[]): void {
  const { game, match: before } = play;
  for (const event of events) play.add({ type: 'event', event });
  let next = game.next(play.state);
  if (next.kind === 'chance') dealIn(play);
  const dice = play.random('roll');
  while (next.kind === 'chance') {
    play.add({ type: 'event', event: game.roll(play.state, dice, packFor(play.step.table, game)?.content) });
    next = game.next(play.state);
  }
  if (next.kind === 'over') finish(play);
  else if (next.key !== before.progress?.phase.key) beginPhase(play, next);
  else wakeBotsThatSawAChange(play, before.state);
}

export function endEarly(play: Play): void {
  for (const event of play.game.windUp?.(play.state) ?? []) play.add({ type: 'event', event });
  finish(play);
}

function finish(play: Play): void {
  play.add({ type: 'finished', ...creditFor(play.match) });
}

function beginPhase(play: Play, phase: Phase): void {
  const { now, table } = play.step;
  const opensAt = now + (phase.revealSeconds ?? 0) * 1000;
  play.add({ type: 'phase', opensAt, deadline: deadlineFor(table.settings, phase, opensAt), setAt: now });

  const { game, loans, state, seats } = play.match;
  const lasting = loans.filter(({ from, to }) => game.mayLend?.(state, from, to));
  if (lasting.length < loans.length) play.add({ type: 'loans', loans: lasting });
  for (const seat of seats.keys()) wakeBot(play, seat);
}

function wakeBotsThatSawAChange(play: Play, stateBefore: unknown): void {
  const { game, seats, state } = play.match;
  for (const seat of seats.keys()) {
    if (botAt(play.match, seat) !== null && !isSame(game.view(stateBefore, seat), game.view(state, seat)))
      wakeBot(play, seat);
  }
}
