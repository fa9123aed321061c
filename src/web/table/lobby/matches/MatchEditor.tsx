import { type ReactNode, useState } from 'react';
import { range, secure } from '#base';
import { Button, classes, Icon } from '#ui';
import { Note, Row } from '../../../parts/index.ts';
import { useTable, useUnanswered } from '../../parts/index.ts';
import { MatchCards, Member, nextName } from './MatchCards.tsx';
import styles from './Matches.module.css';
import { say } from './messages/index.ts';
import { type Heat, moved, reshuffled, swapped } from './regroup.ts';

/** The matches as the host last asked for them, so that quick changes build on each other. */
function useHeat(): Heat {
  const { next, nextMatches } = useTable().table;
  const asked = useUnanswered('group').at(-1)?.matches;
  return asked?.flat().every((id) => next.includes(id)) ? asked : nextMatches;
}

/** The host picks somebody, and then the seat that they are to have. `manage` draws what else can be done about them. */
export function MatchEditor({ manage }: { manage(id: number): ReactNode }) {
  const { table, room, act } = useTable();
  const heat = useHeat();
  const [lastPicked, pick] = useState<number | null>(null);
  const picked = lastPicked !== null && table.next.includes(lastPicked) ? lastPicked : null;
  const name = picked === null ? '' : nextName(table, picked);

  function regroup(matches: number[][] | null): void {
    pick(null);
    act({ type: 'group', matches });
  }

  function takenSeat(id: number, seat: number): ReactNode {
    const isSwap = picked !== null && picked !== id;
    const other = nextName(table, id);
    return (
      <button
        type="button"
        className={styles.member}
        aria-label={isSwap ? say('swap', { name, other }) : say('pick', { name: other })}
        aria-pressed={id === picked}
        onClick={() => (isSwap ? regroup(swapped(heat, picked, id)) : pick(picked === id ? null : id))}
      >
        <Member id={id} seat={seat} />
      </button>
    );
  }

  function openSeat(match: number): ReactNode {
    const after = picked === null ? null : moved(heat, picked, match, room.game.players);
    return (
      <button
        type="button"
        className={classes(styles.member, styles.open)}
        disabled={!after}
        onClick={() => regroup(after)}
      >
        {after && <Icon name="plus" />}
        {after ? say('moveHere') : say('openSeat')}
      </button>
    );
  }

  return (
    <>
      <div className={styles.editor}>
        <Note>{say('howToMove')}</Note>
        <MatchCards heat={heat}>
          {(ids, match) =>
            // By seat, so that a button keeps the focus as it changes hands.
            range(Math.min(ids.length + 1, room.game.players.max)).map((seat) => (
              <li key={seat}>{ids[seat] === undefined ? openSeat(match) : takenSeat(ids[seat], seat)}</li>
            ))
          }
        </MatchCards>
        <div className={picked === null ? 'visually-hidden' : styles.picked}>
          <p role="status">{picked !== null && say('picked', { name })}</p>
          {picked !== null && manage(picked)}
          {picked !== null && (
            <Button kind="quiet" icon="close" aria-label={say('cancel')} onClick={() => pick(null)} />
          )}
        </div>
      </div>
      <Row>
        <Button icon="shuffle" onClick={() => regroup(reshuffled(heat, secure))}>
          {say('shuffle')}
        </Button>
        {table.isGrouped && (
          <Button icon="undo" onClick={() => regroup(null)}>
            {say('deal')}
          </Button>
        )}
      </Row>
    </>
  );
}
