/** Slips at the check: those that were called, those that the referee may have missed, and the host's rulings. */

import { useState } from 'react';
import { at, inWords } from '#base';
import { Button, classes, Sheet } from '#ui';
import { settingOf } from '../../language/setting.ts';
import { teamName } from '../../rules/teams.ts';
import { WhichPiece } from '../board/WhichPiece.tsx';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import type { TableProps } from '../parts/props.ts';
import { slipSentence } from '../talk/acts.ts';
import styles from './Check.module.css';
import { cluesOf, openFlags } from './clues.ts';

export type RulingProps = Pick<TableProps, 'view' | 'names' | 'isHost' | 'pending' | 'onMove'>;

interface Suspect {
  readonly team: number;
  readonly clue: number;
}

export function Slips(props: RulingProps) {
  const { view, names, isHost, pending, onMove } = props;
  const [charging, setCharging] = useState<Suspect | null>(null);
  const round = view.checks.length - 1;
  const check = at(view.checks, round);
  const flags = openFlags(check);
  const mayRule = isHost && view.stage === 'check';
  const quote = (team: number, clue?: number) => {
    const text = clue === undefined ? undefined : cluesOf(check, round, team)[clue];
    return text && say('quoted', { text });
  };
  if (check.slips.length + flags.length === 0) return null;
  return (
    <div className={classes(parts.scrap, styles.note, styles.slips)}>
      <h3>{say('slips')}</h3>
      <ol className={styles.list}>
        {[...check.slips.entries()].map(([index, slip]) => {
          const isOverruled =
            slip.isOverruled || pending.some((move) => move.type === 'overrule' && move.slip === index);
          return (
            <li key={index} className={styles.slip}>
              <p id={`slip-${index}`} className={classes(isOverruled && styles.overruled)}>
                <b>{inWords(teamName(slip.team))}</b> {inWords(slipSentence(slip, names, settingOf(view.options)))}{' '}
                {quote(slip.team, slip.clue)}
              </p>
              {mayRule ? (
                <Button
                  aria-describedby={`slip-${index}`}
                  aria-disabled={isOverruled}
                  kind={isOverruled ? 'quiet' : 'plain'}
                  onClick={() => isOverruled || onMove({ type: 'overrule', slip: index })}
                >
                  {isOverruled ? say('check.overruled') : say('check.overrule')}
                </Button>
              ) : (
                isOverruled && <b>{say('check.overruled')}</b>
              )}
            </li>
          );
        })}
        {flags.map(({ team, clue, by }) => (
          <li key={`${team}-${clue}`} className={styles.slip}>
            <p id={`flag-${team}-${clue}`}>
              <b>{inWords(teamName(team))}</b> {quote(team, clue)} {say('check.flagged', { name: at(names, by) })}
            </p>
            {mayRule && (
              <Button aria-describedby={`flag-${team}-${clue}`} onClick={() => setCharging({ team, clue })}>
                {say('check.charge')}
              </Button>
            )}
          </li>
        ))}
      </ol>
      {charging && (
        <Sheet title={say('check.charging')} onClose={() => setCharging(null)}>
          <Charge {...props} {...charging} />
        </Sheet>
      )}
    </div>
  );
}

function Charge({ view: { checks, round }, onMove, team, clue }: RulingProps & Suspect) {
  return (
    <>
      <p>
        <b>{inWords(teamName(team))}</b> {say('quoted', { text: cluesOf(at(checks, round), round, team)[clue] ?? '' })}
      </p>
      <WhichPiece onAnswer={(piece) => onMove({ type: 'charge', team, clue, piece })} />
    </>
  );
}

/** A player points to one of a director's messages. The host, who would only be asking themselves, charges it. */
export function MissedSlip(props: RulingProps & { readonly team: number }) {
  const { view, isHost, onMove, team } = props;
  const [isOpen, setOpen] = useState(false);
  const [charging, setCharging] = useState<number | null>(null);
  const check = view.checks[view.round];
  if (!check || view.options.referee === 'practice' || (view.seat === null && !isHost)) return null;
  const clues = cluesOf(check, view.round, team);
  if (clues.length === 0) return null;

  const isCharged = (clue: number) =>
    check.slips.some((slip) => slip.team === team && slip.clue === clue && !slip.isOverruled);
  const isFlagged = (clue: number) => at(check.benches, team).flags.some((flag) => flag.clue === clue);
  function close() {
    setOpen(false);
    setCharging(null);
  }
  return (
    <>
      <Button onClick={() => setOpen(true)}>{say('check.missed')}</Button>
      {isOpen && (
        <Sheet title={isHost ? say('check.charging') : say('check.pointing')} onClose={close}>
          {charging === null ? (
            <form method="dialog" className={classes(parts.stack, styles.clues)}>
              <p>{isHost ? say('check.whichClue') : say('check.hostDecides')}</p>
              {[...clues.entries()].map(([clue, text]) => (
                <Button
                  key={clue}
                  type={isHost ? 'button' : 'submit'}
                  disabled={isCharged(clue) || (!isHost && isFlagged(clue))}
                  onClick={() => (isHost ? setCharging(clue) : onMove({ type: 'flag', team, clue }))}
                >
                  {say('quoted', { text })}
                </Button>
              ))}
            </form>
          ) : (
            <Charge {...props} clue={charging} />
          )}
        </Sheet>
      )}
    </>
  );
}
