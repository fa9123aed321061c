/** A director's clues, once the round is open. */
import { at, tabulate } from '#base';
import type { Piece } from '../../cards/grid.ts';
import { type Context, ordersOf } from '../../language/meaning/orders.ts';
import { landmarksIn, movesAPiece, says } from '../../language/meaning/phrases.ts';
import { parsed } from '../../language/reading/parser.ts';
import type { Setting } from '../../language/setting.ts';
import { directorOf } from '../../rules/teams.ts';
import type { Check } from '../../rules/view.ts';

/** What a team's director typed in a round, numbered as flags and charges number it. */
export function cluesOf({ teams, benches }: Check, round: number, team: number): string[] {
  const director = directorOf(at(teams, team), round);
  return at(benches, team).acts.flatMap((act) => (act.type === 'say' && act.by === director ? act.text : []));
}

/** Those that players have pointed to, and the host has not charged. */
export function openFlags({ benches, slips }: Check) {
  return benches
    .flatMap(({ flags }, team) => flags.map((flag) => ({ ...flag, team })))
    .filter(({ team, clue }) => !slips.some((slip) => slip.team === team && slip.clue === clue));
}

/** For each piece, the director's messages that led to a move of it. */
export function cluesFollowed(
  { teams, benches }: Check,
  round: number,
  team: number,
  setting: Setting,
): Record<Piece, Set<string>> {
  const director = directorOf(at(teams, team), round);
  const { size } = setting;
  const followed = tabulate(size.pieces, () => new Set<string>());
  const latest = new Map<Piece, string>();
  let context: Context = { size, grid: size.empty, recent: [], asked: null };
  for (const act of at(benches, team).acts) {
    if (act.type === 'say' && act.by === director) {
      const about = piecesAddressed(act.text, context, setting);
      for (const piece of about) latest.set(piece, act.text);
      context = { ...context, recent: [...new Set([...about.toReversed(), ...context.recent])] };
    }
    if (act.type === 'move') {
      const clue = latest.get(act.piece);
      if (clue) followed[act.piece].add(clue);
      context = { ...context, grid: { ...context.grid, [act.piece]: act.cell } };
    }
  }
  return followed;
}

/** A landmark is not addressed, unless the clue can only be about placing it. "One more left" is about the last piece. */
function piecesAddressed(text: string, context: Context, setting: Setting): Piece[] {
  return ordersOf(parsed(text, setting).phrases, context).flatMap((order) => {
    const { piece, phrases, isNamed } = order;
    const isApproval = says(phrases, 'yes', 'stay') || !isNamed;
    if (!piece || (isApproval && !movesAPiece(order))) return [];
    const isTurned = (landmark: Piece) => context.grid[piece] && !context.grid[landmark];
    return [...landmarksIn(phrases).filter((landmark) => says(phrases, 'swap') || isTurned(landmark)), piece];
  });
}
