/** What follows a heat: the standings, the podium, and the way to every result. */
export { EveningButton } from './EveningButton.tsx';
export { EveningScreen } from './EveningScreen.tsx';
export { leadsToStandings, offersStandings, useAfterHeat } from './useAfterHeat.ts';
