import { at, range, type Text } from '#base';
import { differing, placedOn } from '../cards/grid.ts';
import { cardName } from '../cards/names.ts';
import { settingOf } from '../language/setting.ts';
import type { Act } from '../rules/bench.ts';
import { seatCount, teamName, teamOf } from '../rules/teams.ts';
import type { OwnBench, View } from '../rules/view.ts';
import { message } from './messages/index.ts';
import { actSentence } from './talk/acts.ts';
import { crewOf } from './teams/crew.ts';

export function heading({ stage, round, options }: View): Text {
  return stage === 'over' ? message('news.over') : message('roundOf', { round: round + 1, rounds: options.rounds });
}

export function revealHeading({ checks, options }: View): Text {
  return message('roundOf', { round: checks.length, rounds: options.rounds });
}

/** Never the card before its check, even for a director: a screen reader may be heard across the table. */
export function narrate(before: View, after: View, names: readonly string[]): Text[] {
  const isSameRound = before.round === after.round;
  const isSameStage = isSameRound && before.stage === after.stage;
  const acts = after.mine ? newActs(isSameRound ? before.mine : null, after.mine) : [];
  return [
    ...arrivals(before, after, names),
    ...(isSameStage ? rulings(before, after, names) : opening(after, names)),
    ...acts.map((act) => actSentence(act, names, settingOf(after.options))),
  ];
}

function opening({ stage, round, teams, mine, checks, options }: View, names: readonly string[]): Text[] {
  if (stage === 'build') return [message('news.build')];
  if (stage === 'check') {
    const { card, markings } = at(checks, round);
    const scores = markings.map(({ points }, team) => message('news.scored', { team: teamName(team), points }));
    return [message('news.card', { name: cardName(card) }), ...scores];
  }
  if (stage !== 'read') return [];
  const news = message('news.round', { round: round + 1, rounds: options.rounds });
  if (!mine) return [news];
  const { director, builder } = crewOf(at(teams, mine.team), round, names);
  return [news, message('news.jobs', { job: mine.job, director, builder })];
}

/** A long round's old moves are dropped from its list, so a move is news by where it leaves its piece. */
function newActs(before: OwnBench | null, { acts, grid }: OwnBench): Act[] {
  const talk = (list: readonly Act[]) => list.filter(({ type }) => type !== 'move');
  const said = talk(acts).slice(talk(before?.acts ?? []).length);
  const moved = (before ? differing(grid, before.grid) : placedOn(grid)).map((piece) =>
    acts.findLast((act) => act.type === 'move' && act.piece === piece),
  );
  const news = new Set([...said, ...moved]);
  return acts.filter((act) => news.has(act));
}

function arrivals(before: View, { teams }: View, names: readonly string[]): Text[] {
  const latecomers = range(seatCount(teams)).slice(seatCount(before.teams));
  return latecomers.map((seat) =>
    message('news.joined', { name: at(names, seat), team: teamName(teamOf(teams, seat)) }),
  );
}

function rulings(before: View, { checks, round }: View, names: readonly string[]): Text[] {
  const [earlier, check] = [before.checks[round], checks[round]];
  if (!earlier || !check) return [];
  const flagged = check.benches.flatMap(({ flags }, team) =>
    flags
      .filter(({ clue }) => !at(earlier.benches, team).flags.some((flag) => flag.clue === clue))
      .map(({ by }) => message('news.flagged', { name: at(names, by), team: teamName(team) })),
  );
  const ruled = check.slips.flatMap(({ team, isOverruled }, index) => {
    if (isOverruled === earlier.slips[index]?.isOverruled) return [];
    const { points } = at(check.markings, team);
    return message(isOverruled ? 'news.overruled' : 'news.charged', { team: teamName(team), points });
  });
  return [...flagged, ...ruled];
}
