import { type ReactNode, useState } from 'react';
import { at, inWords, type Message, secure } from '#base';
import type { Seat } from '#engine';
import { Button, classes, PlayerName, type SetupProps } from '#ui';
import { listing } from '../../listing.ts';
import { isTyping, mostPoints, optionsSchema } from '../../rules/options.ts';
import {
  covers,
  dealTeams,
  FEWEST_FOR_RIVALS,
  faultInTeams,
  moved,
  possibleTeamCounts,
  seatCount,
  shuffledTeams,
  type Team,
  teamName,
  teamOf,
  usualTeamCount,
} from '../../rules/teams.ts';
import { message, say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import { groups } from './groups.ts';
import styles from './Setup.module.css';
import { TeamName } from './TeamName.tsx';

export function Setup({ names, bots, isRematch, onChange, ...lobby }: SetupProps<unknown>) {
  const options = optionsSchema.parse(lobby.options);
  const players = names.length;
  const chosen = options.teams;
  const teams = groups.read(options, players);
  const choose = onChange && ((next: Seat[][] | null) => onChange({ ...options, teams: next }));
  const [picked, setPicked] = useState<Seat | null>(null);

  const isSpoken = options.talk === 'spoken' && bots.length === 0;
  const canPlay = players >= listing.players.min;
  const fault = canPlay && chosen && faultIn(chosen, players);
  const sides = [[...names.keys()].filter((seat) => !bots.includes(seat)), [...bots]];
  const counts = possibleTeamCounts(players);
  const pairs = Math.floor(players / 2);
  const count = counts.includes(teams.length) ? teams.length : usualTeamCount(players);

  const teamWith = (seat: Seat) => at(teams, teamOf(teams, seat));

  /** Typing is kept with the player, so that it follows them into any team. */
  function toggleTyping(seat: Seat) {
    const team = teamWith(seat);
    const others = options.typists.filter((typist) => !team.includes(typist));
    onChange?.({ ...options, typists: isTyping(options, team) ? others : [...others, seat] });
  }

  return (
    <section className={parts.stack} aria-label={say('setup.title')}>
      {choose && canPlay && (
        <div className={parts.row}>
          <select
            aria-label={say('setup.count')}
            value={teams.length}
            onChange={(event) => choose(dealTeams(players, Number(event.target.value)))}
          >
            {[...new Set([...counts, teams.length])].map((choice) => (
              <option key={choice} value={choice}>
                {say('setup.countChoice', { count: choice })}
              </option>
            ))}
          </select>
          {pairs > 1 && (
            <Button onClick={() => choose(shuffledTeams(players, pairs, secure))}>{say('setup.pairs')}</Button>
          )}
          <Button icon="shuffle" onClick={() => choose(shuffledTeams(players, count, secure))}>
            {say('setup.shuffle')}
          </Button>
          {!faultInTeams(sides, players) && (
            <Button icon="bot" onClick={() => choose(sides)}>
              {say('setup.againstBots')}
            </Button>
          )}
        </div>
      )}
      <p role="status" className={styles.fault}>
        {fault && inWords(fault)}
      </p>
      {isRematch && options.mixTeams && !chosen && teams.length > 1 && <strong>{say('setup.willMix')}</strong>}
      <div className={styles.teams}>
        {[...teams.entries()].map(([team, members]) => (
          <div key={team} className={classes(parts.scrap, styles.team)}>
            <div className={styles.head}>
              <TeamName team={team} />
              {isSpoken && isTyping(options, members) && <small>{say('setup.types')}</small>}
            </div>
            <ol className={styles.members} aria-label={inWords(teamName(team))}>
              {members.map((seat, place) => {
                const member = (
                  <>
                    <PlayerName seat={seat} names={names} />{' '}
                    <small>{place < 2 && say(place === 0 ? 'stage.directs' : 'stage.builds')}</small>
                  </>
                );
                return (
                  <li key={seat}>
                    {choose ? (
                      <button
                        type="button"
                        className={styles.member}
                        aria-label={say('setup.moving', { name: at(names, seat) })}
                        aria-pressed={seat === picked}
                        onClick={() => setPicked(seat === picked ? null : seat)}
                      >
                        {member}
                      </button>
                    ) : (
                      <span className={styles.member}>{member}</span>
                    )}
                  </li>
                );
              })}
            </ol>
          </div>
        ))}
      </div>
      {choose && picked !== null && teamOf(teams, picked) >= 0 && (
        <Mover teams={teams} seat={picked} name={at(names, picked)} choose={choose}>
          {isSpoken && (
            <Button icon="chat" aria-pressed={isTyping(options, teamWith(picked))} onClick={() => toggleTyping(picked)}>
              {say('setup.typing')}
            </Button>
          )}
        </Mover>
      )}
      <p className={parts.soft}>
        {teams.length === 1
          ? say('setup.cooperative', { rounds: options.rounds, most: mostPoints(options) })
          : isSpoken && say('setup.overheard')}{' '}
        {say('setup.order')} {choose && say(isSpoken ? 'setup.howToType' : 'setup.howTo')}
      </p>
    </section>
  );
}

function faultIn(chosen: readonly Team[], players: number): Message | null {
  if (!covers(chosen, players)) return message('setup.otherPeople', { chosen: seatCount(chosen), here: players });
  return chosen.length > 1 && players < FEWEST_FOR_RIVALS ? message('setup.tooFew') : faultInTeams(chosen);
}

interface MoverProps {
  readonly teams: readonly Team[];
  readonly seat: Seat;
  readonly name: string;
  readonly children: ReactNode;
  choose(teams: Seat[][]): void;
}

/** It stays put while the player moves from list to list, and so keeps the focus. */
function Mover({ teams, seat, name, choose, children }: MoverProps) {
  const team = teamOf(teams, seat);
  const members = at(teams, team);
  const shift = (by: number) =>
    moved(teams, seat, team, (members.indexOf(seat) + by + members.length) % members.length);
  return (
    <fieldset className={classes(parts.scrap, styles.mover)} aria-label={say('setup.moving', { name })}>
      <b className={parts.line}>
        <bdi>{name}</bdi>
      </b>
      {teams.length > 1 && (
        <select
          aria-label={say('team')}
          value={team}
          onChange={(event) => choose(moved(teams, seat, Number(event.target.value)))}
        >
          {[...teams.keys()].map((choice) => (
            <option key={choice} value={choice}>
              {inWords(teamName(choice))}
            </option>
          ))}
        </select>
      )}
      <Button icon="up" aria-label={say('setup.earlier')} onClick={() => choose(shift(-1))} />
      <Button icon="down" aria-label={say('setup.later')} onClick={() => choose(shift(1))} />
      {children}
    </fieldset>
  );
}
