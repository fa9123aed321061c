import { inWords } from '../../../../base/catalogue/index.ts';
import { teamName } from '../../rules/teams.ts';
import parts from '../parts/parts.module.css';
import { Emblem } from './Emblem.tsx';

export function TeamName({ team }: { team: number }) {
  return (
    <span className={parts.named}>
      <Emblem team={team} />
      <span className={parts.line}>{inWords(teamName(team))}</span>
    </span>
  );
}
