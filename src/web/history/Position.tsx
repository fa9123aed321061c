import type { Viewer } from '#engine';
import { IsStaged, type Room } from '#ui';
import styles from './Position.module.css';

interface Props {
  readonly room: Room;
  readonly state: unknown;
  readonly names: readonly string[];
  /** `everyone` shows all secrets at once. */
  readonly viewer: Viewer | 'everyone';
  readonly draft?: Parameters<Room['Play']>[0]['draft'];
  /** Shows the reveal that led here, and not the play. */
  readonly isReveal?: boolean;
}

const nothing = () => {};

/** A game's screen away from any table. */
export const IDLE = {
  ready: [],
  bots: [],
  pending: [],
  isHost: false,
  loan: null,
  onMove: nothing,
  onDraft: nothing,
  onLend: nothing,
};

/** A moment of a recorded game, to look at and not to play. It grows to fill a column, and is at least a phone high. */
export function Position(props: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div className={styles.position} tabIndex={0}>
      <fieldset disabled>
        <IsStaged value={false}>{screenFor(props)}</IsStaged>
      </fieldset>
    </div>
  );
}

function screenFor({ room, state, names, viewer, draft = null, isReveal }: Props) {
  const { game } = room;
  const view = game.view(state, viewer === 'everyone' ? 'audience' : viewer);
  const next = game.next(state);
  if (next.kind === 'chance') return null;
  if (isReveal && room.Reveal) return <room.Reveal view={view} names={names} />;
  if (next.kind === 'over')
    return <room.Finale view={view} names={names} result={game.result(state)} onDone={nothing} />;
  if (viewer === 'everyone' && room.Open)
    return <room.Open views={names.map((_, seat) => game.view(state, seat))} names={names} />;

  const Screen = typeof viewer === 'number' ? room.Play : room.Stage;
  return (
    <Screen key={viewer} view={view} names={names} phase={next.key} waitingFor={next.awaits} draft={draft} {...IDLE} />
  );
}
