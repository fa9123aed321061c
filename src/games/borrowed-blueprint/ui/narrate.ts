import { at } from '../../../engine/lists.ts';
import { builderOf, directorOf, type Team } from '../teams.ts';
import { BLACKED_OUT, type View } from '../view.ts';
import { actSentence, talkWords, newsWords as words, workWords } from './wording.ts';

export function heading({ stage, round }: View): string {
  return stage === 'over' ? words.over : words.round(round);
}

export function crewOf(team: Team, round: number, names: readonly string[]) {
  return { director: at(names, directorOf(team, round)), builder: at(names, builderOf(team, round)) };
}

/** Never the card before its check, even for a director: a screen reader may be heard across the table. */
export function narrate(before: View, after: View, names: readonly string[]): string[] {
  const isSameRound = before.round === after.round;
  const isSameStage = isSameRound && before.stage === after.stage;
  const acts = after.mine?.acts.slice(isSameRound ? before.mine?.acts.length : 0) ?? [];
  return [
    ...(isSameStage ? overrulings(before, after) : opening(after, names)),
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

function overrulings(before: View, { checks, round }: View): string[] {
  const check = checks[round];
  if (!check) return [];
  return check.slips
    .filter(({ isOverruled }, index) => isOverruled && !before.checks[round]?.slips[index]?.isOverruled)
    .map(({ team }) => words.overruled(team, at(check.markings, team).points));
}
