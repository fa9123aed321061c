import { useCallback, useState } from 'react';
import { at } from '#base';
import { placings } from '#engine';
import type { ResultLine } from '#table';
import { Button, Icon, LinkButton, type Room } from '#ui';
import { Note, notifyFailure, Panel, Row } from '../../../parts/index.ts';
import { downloadScoreSheet } from '../../../records/index.ts';
import { href, openRoom, useLoaded, useShell } from '../../../shell/index.ts';
import { useTable } from '../../parts/index.ts';
import { say } from '../messages/index.ts';
import styles from './MatchList.module.css';

interface Line extends ResultLine {
  readonly room: Room;
}

/** By heat, latest first. It loads again as each match of a heat finishes. */
export function MatchList() {
  const { matches } = useTable().table;
  const [tries, setTries] = useState(0);
  const finished = matches.filter(({ result }) => result).length;
  return <Heats key={`${finished} ${tries}`} onRetry={() => setTries(tries + 1)} />;
}

function Heats({ onRetry }: { onRetry(): void }) {
  const { client } = useTable();
  const shell = useShell();
  const load = useCallback(async () => {
    try {
      const results = await client.results();
      return await Promise.all(results.map(async (line) => ({ ...line, room: await openRoom(shell, line.game) })));
    } catch (error) {
      notifyFailure(error);
      return null;
    }
  }, [client, shell]);
  const lines = useLoaded(load);
  if (lines === undefined) return <Note>{say('matches.loading')}</Note>;
  if (lines === null) return <Button onClick={onRetry}>{say('matches.retry')}</Button>;

  return [...new Set(lines.map(({ heat }) => heat))].reverse().map((number) => {
    const heat = lines.filter((line) => line.heat === number);
    const earlier = lines.filter((line) => line.heat < number).length;
    return (
      <Panel key={number} title={say('matches.heat', { number, title: at(heat, 0).room.game.title })}>
        {heat.map((line) => (
          <Match key={line.number} {...line} place={line.number - earlier} />
        ))}
      </Panel>
    );
  });
}

/** Players know a match by its `place` in its heat. */
function Match({
  number,
  heat,
  place,
  room,
  names,
  people,
  scores,
  winners,
  over,
  sides,
  bots,
}: Line & { place: number }) {
  const { table, client } = useTable();
  const source = `table/${table.id}/${number}`;
  const placed = placings({ over, scores, winners }, sides);
  const hasWon = (seat: number) => at(placed, seat).hasWon;
  const seats = [...names.keys()].sort(
    (one, other) => Number(hasWon(other)) - Number(hasWon(one)) || at(scores, other) - at(scores, one),
  );
  const saveSheet = async () => downloadScoreSheet(room, (await client.finished(number)).record);
  return (
    <div className={styles.match} data-own={people.some((id) => id === table.person) || undefined}>
      <h3>
        {say('matches.number', { place })} {!over && <small>{say('matches.ended')}</small>}
      </h3>
      <ul className={styles.seats}>
        {seats.map((seat) => (
          <li key={seat}>
            <bdi translate="no">{names[seat]}</bdi>
            {bots.includes(seat) && (
              <span role="img" aria-label={say('matches.bot')} title={say('matches.bot')}>
                <Icon name="bot" />
              </span>
            )}
            {hasWon(seat) && (
              <span className={styles.crown} role="img" aria-label={say('matches.won')}>
                <Icon name="crown" />
              </span>
            )}
            {over && <strong>{scores[seat]}</strong>}
          </li>
        ))}
      </ul>
      <Row>
        <LinkButton href={href('replay', source)} aria-label={say('matches.replayOf', { place, heat })}>
          {say('matches.replay')}
        </LinkButton>
        {room.game.coach && (
          <LinkButton href={href('review', source)} aria-label={say('matches.reviewOf', { place, heat })}>
            {say('matches.review')}
          </LinkButton>
        )}
        <Button aria-label={say('matches.csvOf', { place, heat })} onClick={() => saveSheet().catch(notifyFailure)}>
          {say('matches.csv')}
        </Button>
      </Row>
    </div>
  );
}
