/** Freezing a match as it ends. */
import { RECORD_FORMAT, roundsPlayed, type Spell, sharesOf, sidesOf } from '#engine';
import type { Match, Outcome, Player } from '../state/index.ts';

/** Whose a result is. It is kept in the log, so that no later rule can move it. */
export interface Credit {
  /** By seat: the person who played most of its rounds, or else its bot. */
  readonly credited: readonly Player[];
  /** The spells of each seat that changed hands or joined late. */
  readonly changes: readonly Spell[];
}

export function creditFor({ game, state, seats, spells }: Match): Credit {
  const rounds = roundsPlayed(game, state);
  const spellsIn = (seat: number) => spells.filter((spell) => spell.seat === seat);
  const hasChanged = (seat: number) => spellsIn(seat).some(({ from }, index) => index > 0 || from > 1);
  return {
    credited: seats.map((player, seat) => {
      const most = sharesOf(spellsIn(seat), rounds).find(({ isCredited }) => isCredited);
      return most && most.person !== player.id
        ? { id: most.person, name: most.name, isHuman: true, bot: null }
        : player;
    }),
    changes: spells.filter(({ seat }) => hasChanged(seat)).map(({ seat, name, from }) => ({ seat, name, from })),
  };
}

export function recordName({ name, isHuman, bot }: Player): string {
  return isHuman ? name : `${name} (${bot} bot)`;
}

export function readRecordName(text: string): Pick<Player, 'name' | 'bot'> {
  const [, name = text, bot = null] = /^(.+) \(([^\s()]+) bot\)$/.exec(text) ?? [];
  return { name, bot };
}

export function outcomeOf(match: Match, { credited, changes }: Credit): Outcome {
  const { number, game, state, options, art, events, seats, spells } = match;
  const players = credited.map(recordName);
  const changed = changes.length > 0 && { spells: changes };
  return {
    number,
    record: { format: RECORD_FORMAT, game: game.id, players, options, ...changed, ...(art && { art }), events },
    result: game.result(state),
    sides: sidesOf(game, state),
    seats,
    spells,
    credited,
  };
}
