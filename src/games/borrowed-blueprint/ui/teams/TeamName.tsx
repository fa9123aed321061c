import parts from '../parts/parts.module.css';
import { teamName } from '../parts/wording.ts';
import { Emblem } from './Emblem.tsx';

export function TeamName({ team }: { team: number }) {
  return (
    <span className={parts.named}>
      <Emblem team={team} />
      <span className={parts.line}>{teamName(team)}</span>
    </span>
  );
}
