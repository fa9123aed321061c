import { allOf, at, inWords, range } from '#base';
import type { Seat } from '#engine';
import { classes, Icon, PlayerName } from '#ui';
import { PIECES } from '../../cards/grid.ts';
import { builderOf, directorOf, jobOf, teamName } from '../../rules/teams.ts';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import type { TableProps } from '../parts/props.ts';
import { Cutout } from '../pieces/Cutout.tsx';
import { TeamName } from '../teams/TeamName.tsx';
import { Tile, Tiles } from '../teams/Tiles.tsx';
import styles from './Workshop.module.css';

/** All that the audience sees before the check: who is at work, and a screen in front of the work itself. */
export function Workshop({ view, names, ready, stage }: TableProps & { readonly stage: 'read' | 'build' }) {
  const { round, teams, totals } = view;
  const worker = (seat: Seat, job: string) => (
    <p className={parts.named}>
      <PlayerName seat={seat} names={names} /> <span className={styles.job}>{job}</span>
    </p>
  );
  return (
    <div className={styles.stage}>
      <header key={stage}>
        <h2>{say(stage === 'read' ? 'stage.read' : 'stage.build')}</h2>
        <p>{say('stage.aside')}</p>
      </header>
      <Tiles count={teams.length} space={2.4} shape={1.05}>
        {[...teams.entries()].map(([team, members]) => {
          const isReady = members.some((seat) => ready.includes(seat));
          const listeners = members.filter((seat) => jobOf(members, round, seat) === 'listener');
          const head = (
            <>
              <TeamName team={team} />
              <span className={styles.total} role="img" aria-label={say('points', { points: at(totals, team) })}>
                {totals[team]}
              </span>
            </>
          );
          const foot = listeners.length > 0 && (
            <span className={styles.listeners}>
              {say('stage.listening', { names: allOf(listeners.map((seat) => at(names, seat))) })}
            </span>
          );
          return (
            <Tile key={team} label={inWords(teamName(team))} head={head} foot={foot}>
              <div className={styles.desk}>
                <div className={styles.scene}>
                  <Screened isBusy={stage === 'build' && !isReady} />
                  {isReady && (
                    <b className={styles.ready}>
                      <Icon name="check" /> {say('stage.ready')}
                    </b>
                  )}
                </div>
                {worker(directorOf(members, round), say('stage.directs'))}
                {worker(builderOf(members, round), say('stage.builds'))}
              </div>
            </Tile>
          );
        })}
      </Tiles>
    </div>
  );
}

const PANEL = 62;

/** Letters that bob behind a card screen. They keep their own time, which tells nothing of any move. */
function Screened({ isBusy }: { isBusy: boolean }) {
  return (
    <svg viewBox="0 0 280 150" className={classes(styles.screened, isBusy && styles.busy)} aria-hidden="true">
      <path d="M14 112h252l14 36H0Z" fill="var(--mat)" />
      {PIECES.map((piece, index) => (
        <g key={piece} transform={`translate(${22 + index * 38} ${18 + (index % 2) * 6}) scale(0.48)`}>
          <g className={styles.bobbing} style={{ animationDelay: `${-((index * 0.9) % 2.4)}s` }}>
            <Cutout piece={piece} />
          </g>
        </g>
      ))}
      {range(4).map((panel) => {
        const slope = panel % 2 ? -9 : 9;
        const [x, y] = [16 + panel * PANEL, panel % 2 ? 61 : 52];
        return (
          <g key={panel} stroke="var(--card-line)" strokeWidth="2" strokeLinejoin="round">
            <path d={`M${x} ${y}l${PANEL} ${slope}v76l${-PANEL} ${-slope}Z`} fill="var(--card)" />
            <path
              d={`M${x + 9} ${y + 11 + slope / 7}l${PANEL - 18} ${slope * 0.7}v54l${18 - PANEL} ${-slope * 0.7}Z`}
              fill="var(--card-line)"
              fillOpacity={panel % 2 ? 0.6 : 0.2}
              strokeDasharray="5 4"
            />
          </g>
        );
      })}
    </svg>
  );
}
