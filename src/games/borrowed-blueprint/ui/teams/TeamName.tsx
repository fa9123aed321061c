import { inWords } from '#base';
import { seatColour } from '#ui';
import { teamName } from '../../rules/teams.ts';
import parts from '../parts/parts.module.css';

/** In the order of the teams' names. */
const TOOLS = [
  'M8.5 15.5 18 3M15.5 15.5 6 3M9.5 18a3 3 0 11-6 0 3 3 0 016 0M20.5 18a3 3 0 11-6 0 3 3 0 016 0',
  'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4M5 15l4 4',
  'M3 16 16 3l5 5L8 21zM7 12l2 2M10 9l2.5 2.5M13 6l2 2',
  'M20 4l-8 11-3-3zM9 12c-4 0-3 5-6 7 5 2 9 0 9-4',
  'M21 12a9 9 0 11-18 0 9 9 0 0118 0M9.5 9.5h.1M14.5 9.5h.1M9.5 14.5h.1M14.5 14.5h.1',
  'M17 12a7 7 0 11-14 0 7 7 0 0114 0M12.5 12a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0M10 19h11v-3',
  'M7 21V12l2-3h6l2 3v9zM10 9l2-6 2 6M7 15h10',
  'M8 3h8M9.5 3v6L6 14h12l-3.5-5V3M12 14v7',
  'M17 8v8a5 5 0 01-10 0V6.5a3.5 3.5 0 017 0V16a2 2 0 01-4 0V8',
  'M5 4h14M5 20h14M8 4v16M16 4v16M8 10l8-3M8 14l8-3M8 18l8-3',
  'M4 21V9l3-6 3 6v12zM4 12h6M14 21V11l3-6 3 6v10zM14 14h6',
  'M4 21h16M5 17v-4h5V9a3.5 3.5 0 114 0v4h5v4z',
  'M3 21 16 5a2.2 2.2 0 013 3zM17 7c7 5-4 7 2 13',
  'M12 10 3 5v9l9-4 9-5v9zM12 10 7 21M12 10l5 11',
  'M5 4h11l4 5H5zM10 9v12h4V9',
  'M4 4h5v9a3 3 0 006 0V4h5v9a8 8 0 01-16 0zM4 8h5M15 8h5',
  'M4 8h16v13H4zM12 8v13M4 14h16M12 8 8 3M12 8l4-5',
  'M12 3l2.7 6 6.3.6-4.7 4.3 1.4 6.5-5.7-3.4-5.7 3.4 1.4-6.5L3 9.6 9.3 9z',
  'M8 20l-5-5L14 4l7 7-9 9zM8 10l7 7M8 20h13',
  'M8 3h8l4 10H4zM12 13v8M7 21h10',
];

/** A team's mark: the tool that it is named for. It scales with the text. */
function Emblem({ team }: { team: number }) {
  return (
    <svg viewBox="-4 -4 32 32" className={parts.emblem} aria-hidden="true">
      <path d="M-3-2 26-4l2 30-30 2Z" fill={seatColour(team + 1)} />
      <path
        d={TOOLS[team % TOOLS.length]}
        fill="none"
        stroke="var(--on-seat)"
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}

export function TeamName({ team }: { team: number }) {
  return (
    <span className={parts.named}>
      <Emblem team={team} />
      <span className={parts.line}>{inWords(teamName(team))}</span>
    </span>
  );
}
