/**
 * A move's worth at a glance, in victory points: a sum of learnt weights, one from each of a few small tables. Each
 * player count has its own weights for each of the six turns. `scripts/train-blueprints.ts` learns them by self-play,
 * and must be run again after any change here. It is taught on the usual game, and reads a larger one as the nearest
 * that it knows.
 */
import { DICE_IN_A_BUILDING, type Space } from '../../rules/card.ts';
import { type Options, USUAL_OPTIONS } from '../../rules/options.ts';
import { PRIZES, type Prize, prizeValueOf } from '../../rules/scoring.ts';
import {
  ASIDE,
  countBits,
  DISCARD,
  digit,
  materialOf,
  one,
  type PackedDie,
  type PackedMove,
  packedMove,
  pipsOf,
  placeIn,
  present,
  slotIn,
} from './bits.ts';
import type { PackedRound } from './packed-round.ts';
import { firstSpace, GEOMETER, INTEGRITY, ONE_MATERIAL, type PackedSite, SKYSCRAPER, WOOD } from './packed-site.ts';

let weightsInATurn = 0;

/** Sets aside weights for a table, and gives the index of its first. */
function table(rows: number, columns = 1): number {
  weightsInATurn += rows * columns;
  return weightsInATurn - rows * columns;
}

// "Slack" is how many later turns could be wasted with a prize still in reach; "spare" counts like dice in the pool.
const DIE = table(4, 6); // material, value
const DISCARDED = table(4, 6); // material, value
const HELD = table(4, 6); // material, how many are built
const DISCARDED_HELD = table(4, 6); // material, how many the rival has built
const DEMAND = table(2, 5); // first or second in demand, lead over the next player
const GAIN = table(3); // for each four points: off the card, on it, on a tower
const BONUS = table(1);
const ON_CARD = table(3, 6); // dice that must still go on top, value
const OFF_CARD = table(4, 6); // floor, value
const COVERED = table(2, 7); // on the card or not, value underneath
const FLOOR = table(8, 4); // on the card or not and material, floor
const FACES_TO_COME = table(5); // that the card promises a wood die
const SUPPLY = table(2, 6); // slack, dice of the material to be had beyond those needed
const MISSING_ON_OFFER = table(6); // values that a geometer lacks and the pool has
const AIMS = table(3 * 4, 2); // slack for materials and for integrity, whether a geometer
const CONTEST = table(PRIZES.length, 7); // prize, how a tie for it stands
const TOWER = table(2, 6); // slack, value
const TOWER_NEXT = table(2, 4); // slack, pool dice that are equal or one higher
const TOWER_FITS = table(2, 6); // slack, pool dice that could go on top
const TOWER_VALUES = table(2, 4); // slack, dice of this value built
const TOWER_GEOMETER = table(2, 6); // slack, value
const TOWER_MATERIAL = table(2, 4); // slack, material

// What a die means to a building. There is a set for the mover and one for the rival, for taking and for discarding.
const WISH_MATERIAL = 0; // slack, spare
const WISH_VALUE = 8; // slack, spare
const WISH_GEOMETER = 17; // spare
const WISH_TOWER = 20; // slack, step up from the top
const WISH_RUNG = 32; // slack, other pool dice that fit the tower and are no higher, and are higher
const WISHES = 56;
const TAKEN = table(WISHES);
const DENIED = table(WISHES);
const GIVEN_UP = table(WISHES);
const SPOILED = table(WISHES);

const TURN = weightsInATurn;
export const WEIGHT_COUNT = TURN * DICE_IN_A_BUILDING;

const UNCONTESTED = -1;

/** How many times its true worth a player makes of a prize, or of the bonus. */
export type Leanings = Readonly<Partial<Record<Prize | 'bonus', number>>>;

export class Instinct {
  private readonly weights: Float32Array;
  /** How much the options make of each prize and of the bonus, beside the usual game. */
  private readonly tower: number;
  private readonly integrity: number;
  private readonly geometer: number;
  private readonly materials: number;
  private readonly bonus: number;
  /** By prize, the highest precedence among the mover's rivals for it. */
  private readonly rivals = new Int32Array(PRIZES.length);

  constructor(weights: Float32Array, options: Options, leanings: Leanings = {}) {
    const worthOf = (prize: Prize) =>
      ((leanings[prize] ?? 1) * prizeValueOf(prize, options)) / USUAL_OPTIONS.prizeValue;
    this.weights = weights;
    this.tower = worthOf('skyscraper');
    this.integrity = worthOf('integrity');
    this.geometer = worthOf('geometer');
    this.materials = worthOf('materials');
    this.bonus = ((leanings.bonus ?? 1) * options.bonus) / USUAL_OPTIONS.bonus;
  }

  /** The move that looks best. */
  readonly choose = (round: PackedRound): PackedMove => {
    let best = -1;
    let most = Number.NEGATIVE_INFINITY;
    if (round.owesDiscard) {
      for (let slot = 0; slot < round.offered; slot++) {
        const worth = this.discardWorth(round, round.die(slot));
        if (worth > most) best = packedMove(slot, DISCARD);
        most = Math.max(most, worth);
      }
      return best;
    }
    const site = round.site(round.mover);
    this.surveyRivals(round);
    for (let slot = 0, weighed = 0; slot < round.offered; slot++) {
      const die = round.die(slot);
      let spaces = site.spacesFor(die);
      if (spaces === 0 || weighed & (1 << die)) continue;
      weighed |= 1 << die;
      for (const dieWorth = this.dieWorth(round, site, die); spaces !== 0; spaces &= spaces - 1) {
        const worth = dieWorth + this.placeWorth(round, site, die, firstSpace(spaces));
        if (worth <= most) continue;
        best = packedMove(slot, firstSpace(spaces));
        most = worth;
      }
    }
    return best < 0 ? packedMove(0, ASIDE) : best;
  };

  /** Each move's worth. Only the differences between them mean anything. */
  worths(round: PackedRound, moves: readonly PackedMove[]): number[] {
    const site = round.site(round.mover);
    this.surveyRivals(round);
    return moves.map((move) => {
      const die = round.die(slotIn(move));
      const place = placeIn(move);
      if (place === DISCARD) return this.discardWorth(round, die);
      return place === ASIDE ? 0 : this.dieWorth(round, site, die) + this.placeWorth(round, site, die, place);
    });
  }

  /** Every weight is read through here, so that training can see which ones a move uses. */
  protected weigh(index: number, amount: number): number {
    return (this.weights[index] as number) * amount;
  }

  private surveyRivals(round: PackedRound): void {
    const { rivals } = this;
    for (let prize = 0; prize < rivals.length; prize++) rivals[prize] = UNCONTESTED;
    for (let rival = round.after(round.mover); rival !== round.mover; rival = round.after(rival)) {
      const prospects = round.site(rival).prospects();
      const precedence = round.precedence(rival);
      for (let prize = 0; prize < rivals.length; prize++) {
        if ((prospects >> prize) & 1) rivals[prize] = Math.max(rivals[prize] ?? 0, precedence);
      }
    }
  }

  /** How a tie for a prize would stand after the mover took this die. */
  private contest(round: PackedRound, turn: number, prize: number, die: PackedDie, amount: number): number {
    const rival = this.rivals[prize] ?? UNCONTESTED;
    if (rival === UNCONTESTED) return this.weigh(turn + CONTEST + prize * 7, amount);
    const material = materialOf(die);
    const own =
      round.precedence(round.mover) +
      Number(material === round.firstDemand) * one(2) +
      Number(material === round.secondDemand) * one(1);
    const lead = Math.max(-2, Math.min(2, digit(own, 2) - digit(rival, 2)));
    return this.weigh(turn + CONTEST + prize * 7 + 3 + lead + Number(own > rival), amount);
  }

  private wish(round: PackedRound, site: PackedSite, die: PackedDie, wishes: number): number {
    if (site.left === 0) return 0;
    const start = turnOf(site) + wishes;
    const material = materialOf(die);
    const face = pipsOf(die) - 1;
    const spare = Math.min(digit(round.poolValues, face) - 1, 2);
    let worth = 0;
    const materialSlack = slackOf(site, digit(site.materials, material), 5);
    if (materialSlack >= 0) {
      const spares = Math.min(digit(round.poolMaterials, material) - 1, 3);
      worth += this.weigh(start + WISH_MATERIAL + materialSlack * 4 + spares, this.materials);
    }
    const valueSlack = slackOf(site, digit(site.values, face), 4);
    if (valueSlack >= 0) worth += this.weigh(start + WISH_VALUE + valueSlack * 3 + spare, this.integrity);
    if (suitsGeometer(site, face)) worth += this.weigh(start + WISH_GEOMETER + spare, this.geometer);
    const towerSlack = slackOf(site, digit(site.heights, site.tallest), 5);
    const step = pipsOf(die) - digit(site.tops, site.tallest);
    if (towerSlack >= 0 && step >= 0 && site.heights !== 0) {
      const above = offeredFrom(round, pipsOf(die) + 1);
      const below = offeredFrom(round, pipsOf(die) - step) - above - 1;
      worth += this.weigh(start + WISH_TOWER + towerSlack * 6 + step, this.tower);
      worth += this.weigh(
        start + WISH_RUNG + towerSlack * 12 + Math.min(below, 3) * 3 + Math.min(above, 2),
        this.tower,
      );
    }
    return worth;
  }

  private discardWorth(round: PackedRound, die: PackedDie): number {
    const rival = round.site(round.after(round.mover));
    const row = turnOf(rival) + materialOf(die) * 6;
    return (
      this.weigh(row + DISCARDED + pipsOf(die) - 1, 1) +
      this.weigh(row + DISCARDED_HELD + Math.min(digit(rival.materials, materialOf(die)), 5), 1) +
      this.wish(round, rival, die, SPOILED) +
      this.wish(round, round.site(round.mover), die, GIVEN_UP)
    );
  }

  private dieWorth(round: PackedRound, site: PackedSite, die: PackedDie): number {
    const rival = round.site(round.after(round.mover));
    const turn = turnOf(site);
    const material = materialOf(die);
    const face = pipsOf(die) - 1;
    const held = digit(site.materials, material);
    let worth =
      this.weigh(turn + DIE + material * 6 + face, 1) +
      this.weigh(turn + HELD + material * 6 + Math.min(held, 5), 1) +
      this.wish(round, site, die, TAKEN) +
      this.wish(round, rival, die, DENIED);
    if (material === round.firstDemand || material === round.secondDemand) {
      const lead = Math.max(-2, Math.min(2, held - digit(rival.materials, material)));
      worth += this.weigh(turn + DEMAND + Number(material === round.secondDemand) * 5 + 2 + lead, 1);
    }
    const materialSlack = slackOf(site, held, 5);
    if (materialSlack >= 0) {
      const surplus = held + digit(round.poolMaterials, material) + digit(round.bag, material) - 4;
      worth += this.weigh(turn + SUPPLY + materialSlack * 6 + Math.max(0, Math.min(surplus, 5)), this.materials);
      worth += this.contest(round, turn, ONE_MATERIAL, die, this.materials);
    }
    const valueSlack = slackOf(site, digit(site.values, face), 4);
    if (valueSlack >= 0) worth += this.contest(round, turn, INTEGRITY, die, this.integrity);
    const geometer = suitsGeometer(site, face);
    if (geometer) {
      const missing = present(round.poolValues) & ~present(site.values) & ~one(face);
      worth += this.weigh(turn + MISSING_ON_OFFER + countBits(missing), this.geometer);
      worth += this.contest(round, turn, GEOMETER, die, this.geometer);
    }
    const aims = (materialSlack + 1) * 4 + valueSlack + 1;
    return (
      worth +
      this.weigh(turn + AIMS + aims * 2 + Number(geometer), (this.materials + this.integrity + this.geometer) / 3)
    );
  }

  private placeWorth(round: PackedRound, site: PackedSite, die: PackedDie, space: Space): number {
    const turn = turnOf(site);
    const face = pipsOf(die) - 1;
    const floor = Math.min(digit(site.heights, space), 3);
    const onCard = Number(site.onCard && site.room(space) > 0);
    const towerSlack = slackOf(site, digit(site.heights, space), 5);
    let worth =
      this.weigh(turn + GAIN + (towerSlack >= 0 && !onCard ? 2 : onCard), site.gain(die, space, round.options) / 4) +
      this.weigh(turn + FLOOR + (onCard * 4 + materialOf(die)) * 4 + floor, 1) +
      this.weigh(turn + COVERED + onCard * 7 + digit(site.tops, space), 1);
    if (onCard) {
      worth += this.weigh(turn + BONUS, this.bonus) + this.weigh(turn + ON_CARD + (site.room(space) - 1) * 6 + face, 1);
      if (materialOf(die) === WOOD) {
        worth += this.weigh(turn + FACES_TO_COME + countBits(site.around(space) & site.planned & ~site.filled), 1);
      }
    } else worth += this.weigh(turn + OFF_CARD + floor * 6 + face, 1);
    return towerSlack < 0 ? worth : worth + this.towerWorth(round, site, die, towerSlack);
  }

  private towerWorth(round: PackedRound, site: PackedSite, die: PackedDie, towerSlack: number): number {
    const prize = this.tower;
    const turn = turnOf(site);
    const face = pipsOf(die) - 1;
    const next = Math.min(digit(round.poolValues, face) - 1 + digit(round.poolValues, face + 1), 3);
    let worth =
      this.weigh(turn + TOWER + towerSlack * 6 + face, prize) +
      this.weigh(turn + TOWER_NEXT + towerSlack * 4 + next, prize) +
      this.weigh(turn + TOWER_FITS + towerSlack * 6 + Math.min(offeredFrom(round, face + 1) - 1, 5), prize) +
      this.weigh(turn + TOWER_VALUES + towerSlack * 4 + Math.min(digit(site.values, face), 3), prize) +
      this.contest(round, turn, SKYSCRAPER, die, prize);
    if (suitsGeometer(site, face)) worth += this.weigh(turn + TOWER_GEOMETER + towerSlack * 6 + face, prize);
    if (slackOf(site, digit(site.materials, materialOf(die)), 5) >= 0) {
      worth += this.weigh(turn + TOWER_MATERIAL + towerSlack * 4 + materialOf(die), prize);
    }
    return worth;
  }
}

/** Where the weights for a site's next die begin. Turns count back from the last. */
function turnOf({ left }: PackedSite): number {
  return Math.max(DICE_IN_A_BUILDING - left, 0) * TURN;
}

function slackOf(site: PackedSite, held: number, needed: number): number {
  return Math.min(site.slack(held, needed), DICE_IN_A_BUILDING - needed);
}

function suitsGeometer({ values, left }: PackedSite, face: number): boolean {
  return digit(values, face) === 0 && countBits(present(values)) + left >= 6;
}

/** How many pool dice show this value or more. The product adds the tally's digits up in its sixth. */
function offeredFrom({ poolValues }: PackedRound, value: number): number {
  return digit(Math.imul(poolValues >> ((value - 1) * 4), 0x111111), 5);
}
