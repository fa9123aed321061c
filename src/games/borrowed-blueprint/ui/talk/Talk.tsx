import { at, inWords } from '#base';
import type { Seat } from '#engine';
import { classes, SeatBadge } from '#ui';
import { exampleClue } from '../../language/speech/phrasing.ts';
import type { Act } from '../../rules/bench.ts';
import type { EventOf } from '../../rules/events.ts';
import { BLACKED_OUT } from '../../rules/view.ts';
import { useSetting } from '../board/InSetting.tsx';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import type { TableProps } from '../parts/props.ts';
import { actSentence } from './acts.ts';
import styles from './Talk.module.css';

interface Props {
  readonly acts: readonly Act[];
  readonly names: readonly string[];
  readonly seat: Seat | null;
}

/** A team's messages, and the calls made on it. */
export function Talk({ acts, names, seat }: Props) {
  const setting = useSetting();
  return (
    <ol className={styles.talk}>
      {[...acts.entries()].map(([index, act]) => {
        if (act.type === 'move') return null;
        if (act.type !== 'say') {
          return (
            <li key={index} className={styles.call}>
              {inWords(actSentence(act, names, setting))}
            </li>
          );
        }
        return (
          <li key={index} className={classes(styles.message, act.by === seat && styles.own)}>
            <SeatBadge seat={act.by} name={at(names, act.by)} />
            <p>
              <span className="visually-hidden">{names[act.by]}: </span>
              <Said {...act} />
            </p>
          </li>
        );
      })}
    </ol>
  );
}

/** While building, what the referee hid is a black bar. At the check it is there to read, and marked. */
function Said({ text, hidden }: EventOf<'say'>) {
  if (!hidden) {
    return [...text.split(BLACKED_OUT).entries()].map(([index, stretch]) => (
      <span key={index}>
        {index > 0 && <span className={styles.blackout} role="img" aria-label={say('talk.blackedOut')} />}
        {stretch}
      </span>
    ));
  }
  const cuts = [...new Set([0, ...hidden.flat()])].sort((one, other) => one - other);
  return cuts.map((cut, index) => {
    const stretch = text.slice(cut, cuts[index + 1]);
    return hidden.some(([from, to]) => from <= cut && cut < to) ? <mark key={cut}>{stretch}</mark> : stretch;
  });
}

interface LiveProps extends Props, Pick<TableProps, 'pending' | 'isReadAlong'> {
  readonly seat: Seat;
  /** Shows what a clue is like, until this seat has sent one. */
  readonly hasExample: boolean;
}

/** The talk as it happens, with the newest in sight. */
export function LiveTalk({ acts, names, seat, pending, isReadAlong, hasExample }: LiveProps) {
  const setting = useSetting();
  const unsent = pending.flatMap((move) => (move.type === 'say' ? [{ ...move, by: seat }] : []));
  const all = [...acts, ...unsent];
  const isPrompted = hasExample && !all.some(({ type, by }) => type === 'say' && by === seat);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll back through the talk
    <section className={styles.live} aria-label={say('talk.title')} tabIndex={0}>
      {isPrompted && <p className={styles.empty}>{say('talk.example', { clue: exampleClue(setting) })}</p>}
      {all.every(({ type }) => type === 'move') ? (
        !isPrompted && (
          <p className={classes(parts.soft, styles.empty)}>{say(isReadAlong ? 'talk.emptyReadAlong' : 'talk.empty')}</p>
        )
      ) : (
        <Talk acts={all} names={names} seat={seat} />
      )}
    </section>
  );
}
