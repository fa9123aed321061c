import { at } from '#base';
import type { Seat } from '#engine';
import styles from './SeatBadge.module.css';

const SEAT_COLOURS = 6;

export function seatColour(seat: Seat): string {
  return `var(--seat-${seat % SEAT_COLOURS})`;
}

/** A player's mark: their initial on their seat's colour. Put their name beside it. It scales with the text. */
export function SeatBadge({ seat, name }: { seat: Seat; name: string }) {
  return (
    <span
      className={styles.badge}
      style={{ background: seatColour(seat) }}
      data-initial={/\P{Cf}/u.exec(name)?.[0]}
      aria-hidden="true"
    />
  );
}

/** A player's mark and name, on one line. */
export function PlayerName({ seat, names }: { seat: Seat; names: readonly string[] }) {
  const name = at(names, seat);
  return (
    <span className={styles.player}>
      <SeatBadge seat={seat} name={name} />
      <bdi translate="no">{name}</bdi>
    </span>
  );
}
