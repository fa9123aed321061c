/** Why a move is good. Every reason is a fact that follows from the view; the odds come from playing the move out. */
import { at, highest, type Message, range, seeded, sentences, type Text, tabulate } from '#base';
import { Guesswork } from '../bots/search/guess.ts';
import { winningInstinct } from '../bots/search/learnt.ts';
import { PackedRound } from '../bots/search/packed-round.ts';
import { packMove } from '../bots/search/packing.ts';
import { message } from '../messages/index.ts';
import { diceOf, legalSpaces, matchesCard, type Site, withDie } from '../rules/building.ts';
import { type Space, spaceAt } from '../rules/card.ts';
import { countOf, type Die, diceIn, slotOf } from '../rules/dice.ts';
import type { Move } from '../rules/events.ts';
import { dieTerm, termFor } from '../rules/names.ts';
import type { Options } from '../rules/options.ts';
import { gainFrom, nextRecycled, PRIZE_THRESHOLDS, PRIZES, type Prize, prizesToPlayFor } from '../rules/scoring.ts';
import { turnsLeft, type View } from '../rules/view.ts';

const MOST_REASONS = 3;
const GUESSES = 16;
const PLAYOUTS = 200;
/** A prize or the bonus is named as an aim only if the move leads to it this often. */
const WORTH_NAMING = 0.25;

type Reason = Message | false;

export function explain(view: View, move: Move): Text {
  const { mine } = view;
  if (!mine) throw new Error('The coach needs the view of a player.');
  const reasons =
    move.type === 'discard'
      ? [...denials(view, move), ...forDiscard(view, mine, move)]
      : move.space
        ? forBuild(view, mine, move, spaceAt(move.space))
        : [message('why.nothingFits'), ...denials(view, move)];
  const given = reasons.filter((reason) => reason !== false).slice(0, MOST_REASONS);
  return given.length > 0 ? sentences(given) : message('why.nothingToShow');
}

function forBuild(view: View, mine: Site, move: Move, space: Space): Reason[] {
  const { options, demand, pool } = view;
  const built = withDie(mine.building, space, move);
  const outlook = outlookAfter(view, move);
  const gain = gainFrom(mine.building, null, space, move, options);
  const goesOn = turnsLeft(view, view.mover) > 1;

  const prizes = prizesToPlayFor(options).flatMap((prize) => {
    const count = prize === 'skyscraper' ? at(built, space).length : countTowards(prize, diceOf(mine.building), move);
    const needed = PRIZE_THRESHOLDS[prize];
    const progress = progressOf(prize, count, move);
    if (count === needed) return [{ chance: 2, reason: message('why.claims', { progress, prize: termFor(prize) }) }];
    const chance = outlook[prize];
    const isAim = count < needed && count + turnsLeft(view, view.mover) > needed && chance >= WORTH_NAMING;
    const reason = message('why.advances', {
      progress,
      prize: termFor(prize),
      needed,
      tenths: Math.round(chance * 10),
    });
    return isAim && count > 0 ? [{ chance, reason }] : [];
  });
  const aims = prizes.sort((a, b) => b.chance - a.chance).map(({ reason }) => reason);

  const { bonus, woodPoints } = options;
  function points(): Reason {
    if (bonus > 0 && matchesCard({ card: mine.card, building: built }))
      return message('why.finishesCard', { gain, bonus });
    if (bonus > 0 && outlook.bonus >= WORTH_NAMING)
      return message(gain > 0 ? 'why.scoresOnCard' : 'why.keepsToCard', { gain, bonus });
    const isMost = diceIn(pool).every((die) => bestGain(mine, die, options) <= gain);
    return gain > 0 && message(isMost ? 'why.scoresMost' : 'why.scores', { gain });
  }
  const rank = demand.indexOf(move.material) + 1;

  return [
    ...aims.slice(0, 2),
    points(),
    ...denials(view, move),
    goesOn && move.material === 'wood' && woodPoints > 0 && message('why.woodWaits', { each: woodPoints }),
    rank > 0 && message('why.breaksTies', { material: termFor(move.material), rank }),
    goesOn && move.value <= 2 && aims.length === 0 && message('why.leavesRoom', { value: move.value }),
  ];
}

/** How often the mover's building ends with each claim, and with the bonus. */
function outlookAfter(view: View, move: Move): Record<Prize | 'bonus', number> {
  const instinct = winningInstinct(view.players, view.options);
  const guesswork = new Guesswork(view, instinct, GUESSES, seeded('reasons'));
  const packed = packMove(guesswork.round, move);
  const trial = new PackedRound(view.players, view.options);
  const endings = range(PLAYOUTS).map(() => {
    guesswork.guess();
    trial.copy(guesswork.round).play(packed);
    trial.playOn(instinct.choose);
    const site = trial.site(view.mover);
    return { claims: site.prospects(), onCard: site.onCard };
  });
  return {
    ...tabulate(
      PRIZES,
      (prize) => endings.filter(({ claims }) => (claims >> PRIZES.indexOf(prize)) & 1).length / PLAYOUTS,
    ),
    bonus: endings.filter(({ onCard }) => onCard).length / PLAYOUTS,
  };
}

function forDiscard(view: View, mine: Site, die: Die): Reason[] {
  const { options, mover, pool } = view;
  const theirs = builtBy(view, 1 - mover);
  const stack = tallestPossible(theirs, die.value);
  const towerToCome =
    stack >= 3 &&
    stack < 5 &&
    stack + turnsLeft(view, 1 - mover) >= 5 &&
    prizesToPlayFor(options).includes('skyscraper');
  const worth = mostWorth(theirs, die, options);
  const rest = turnsLeft(view, mover) > 0 ? diceIn(pool.with(slotOf(pool, die), null)) : [];
  const [spared] = highest(rest, (other) => bestGain(mine, other, options));
  const gain = spared ? bestGain(mine, spared, options) : 0;
  return [
    towerToCome && message('why.deniesTower', { stack }),
    worth > 0 && message('why.deniesPoints', { worth }),
    !!spared && gain > bestGain(mine, die, options) && message('why.spares', { die: dieTerm(spared), gain }),
  ];
}

/** The prizes that the die would have brought another player close to, going by the dice that they took in the open. */
export function denials(view: View, die: Die): Reason[] {
  const others = range(view.players).filter((seat) => seat !== view.mover && turnsLeft(view, seat) > 0);
  const prizes = prizesToPlayFor(view.options).filter((prize) => prize !== 'skyscraper');
  const threats = others.flatMap((seat) =>
    prizes.flatMap((prize) => {
      const count = countTowards(prize, builtBy(view, seat), die);
      const short = PRIZE_THRESHOLDS[prize] - count;
      const isThreat = short >= 0 && short <= 1 && short < turnsLeft(view, seat);
      return isThreat ? [{ count, short, prize }] : [];
    }),
  );
  const [worst] = highest(threats, ({ short }) => -short);
  if (!worst) return [];
  const { prize, count } = worst;
  return [
    message('why.denies', { players: view.players, progress: progressOf(prize, count, die), prize: termFor(prize) }),
  ];
}

/** "a stack of 4". */
function progressOf(prize: Prize, count: number, { material, value }: Die): Message {
  return message(`progress.${prize}`, { count, material: termFor(material), value });
}

/** What some dice and one more come to for a prize, or 0 if the one more does nothing for it. */
export function countTowards(prize: Exclude<Prize, 'skyscraper'>, dice: readonly Die[], die: Die): number {
  const alike = dice.filter(({ value }) => value === die.value).length;
  if (prize === 'geometer') return alike > 0 ? 0 : new Set(dice.map(({ value }) => value)).size + 1;
  return 1 + (prize === 'integrity' ? alike : countOf(dice, die.material));
}

/** The tallest stack that dice taken in this order could have made, with a top that bears `value`. */
function tallestPossible(dice: readonly Die[], value: number): number {
  const heights = dice.map((die, index) =>
    die.value <= value ? 1 + tallestPossible(dice.slice(0, index), die.value) : 0,
  );
  return Math.max(0, ...heights);
}

/** The most that a die itself could score at once on a building of these dice, whatever its shape. */
function mostWorth(dice: readonly Die[], die: Die, options: Options): number {
  const { glassPoints, woodPoints, stonePoints } = options;
  switch (die.material) {
    case 'glass':
      return at(glassPoints, die.value - 1);
    case 'wood':
      return woodPoints * Math.min(dice.length, 3);
    case 'stone':
      return Math.max(...stonePoints.slice(0, tallestPossible(dice, die.value) + 1));
    case 'recycled':
      return nextRecycled(countOf(dice, 'recycled'), options);
  }
}

function builtBy({ takes }: View, seat: number): Die[] {
  return takes.filter((take) => take.seat === seat && take.use === 'built').map(({ die }) => die);
}

function bestGain(site: Site, die: Die, options: Options): number {
  return Math.max(0, ...legalSpaces(site, die).map((space) => gainFrom(site.building, null, space, die, options)));
}
