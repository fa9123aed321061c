import { teamName } from '../parts/wording.ts';

export const paperWords = {
  card: (number: number) => `Card ${number}`,
  namedCard: (number: number, name: string) => `Card ${number}: ${name}`,
  removing: (team: number) => `Remove ${teamName(team)}?`,
  remove: 'Remove the team and its scores',
  keep: 'Keep the scores',
};
