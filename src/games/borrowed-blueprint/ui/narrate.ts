import { at, range } from '../../../base/lists.ts';
import { PIECES } from '../cards/grid.ts';
import type { Act } from '../rules/bench.ts';
import { builderOf, directorOf, seatCount, type Team, teamOf } from '../rules/teams.ts';
import { BLACKED_OUT, type OwnBench, type View } from '../rules/view.ts';
import { actSentence, talkWords, newsWords as words, workWords } from './parts/wording.ts';

export function heading({ stage, round }: View): string {
  return stage === 'over' ? words.over : words.round(round);
}

export function revealHeading({ checks }: View): string {
  return words.round(checks.length - 1);
}

export function crewOf(team: Team, round: number, names: readonly string[]) {
  return { director: at(names, directorOf(team, round)), builder: at(names, builderOf(team, round)) };
}

/** Never the card before its check, even for a director: a screen reader may be heard across the table. */
export function narrate(before: View, after: View, names: readonly string[]): string[] {
  const isSameRound = before.round === after.round;
  const isSameStage = isSameRound && before.stage === after.stage;
  const acts = after.mine ? newActs(isSameRound ? before.mine : null, after.mine) : [];
  return [
    ...arrivals(before, after, names),
    ...(isSameStage ? rulings(before, after, names) : opening(after, names)),
    ...acts.map((act) => actSentence(act, names).replaceAll(BLACKED_OUT, talkWords.blackedOut)),
  ];
}

function opening({ stage, round, teams, mine, checks }: View, names: readonly string[]): string[] {
  if (stage === 'build') return [words.build];
  if (stage === 'check') {
    const { card, markings } = at(checks, round);
    return [words.card(card), ...markings.map(({ points }, team) => words.scored(team, points))];
  }
  if (stage !== 'read') return [];
  const job = mine && `${workWords.job[mine.job]}. ${words.crew(crewOf(at(teams, mine.team), round, names))}.`;
  return [`${words.round(round)}.`, ...(job ? [job] : [])];
}

/** A long round's old moves are dropped from its list, so a move is news by where it leaves its piece. */
function newActs(before: OwnBench | null, { acts, grid }: OwnBench): Act[] {
  const talk = (list: readonly Act[]) => list.filter(({ type }) => type !== 'move');
  const said = talk(acts).slice(talk(before?.acts ?? []).length);
  const moved = PIECES.filter((piece) => grid[piece] !== (before?.grid[piece] ?? null)).map((piece) =>
    acts.findLast((act) => act.type === 'move' && act.piece === piece),
  );
  const news = new Set([...said, ...moved]);
  return acts.filter((act) => news.has(act));
}

function arrivals(before: View, { teams }: View, names: readonly string[]): string[] {
  const latecomers = range(seatCount(teams)).slice(seatCount(before.teams));
  return latecomers.map((seat) => words.joined(at(names, seat), teamOf(teams, seat)));
}

function rulings(before: View, { checks, round }: View, names: readonly string[]): string[] {
  const [earlier, check] = [before.checks[round], checks[round]];
  if (!earlier || !check) return [];
  const flagged = check.benches.flatMap(({ flags }, team) =>
    flags
      .filter(({ clue }) => !at(earlier.benches, team).flags.some((flag) => flag.clue === clue))
      .map(({ by }) => words.flagged(at(names, by), team)),
  );
  const ruled = check.slips.flatMap(({ team, isOverruled }, index) => {
    if (isOverruled === earlier.slips[index]?.isOverruled) return [];
    return (isOverruled ? words.overruled : words.charged)(team, at(check.markings, team).points);
  });
  return [...flagged, ...ruled];
}
