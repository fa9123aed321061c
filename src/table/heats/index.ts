/** Who plays with whom, how a heat starts, and the evening that heats add up to. */
export { matchSizes } from './deal.ts';
export { choose, LONGEST_PLAYLIST, plan } from './evening.ts';
export { type Honour, honoursOf } from './feats.ts';
export { group, matchesFor } from './grouping.ts';
export { finishHowTo, keepHowToTime, showHowTo } from './how-to.ts';
export { type EveningStanding, eveningStandings, ofPeople, type Standing, standingsOf } from './standings.ts';
export { start, startMatch } from './start.ts';
