import { useState } from 'react';
import { at } from '#base';
import { Button, PlayerName, SeatBadge, Sheet } from '#ui';
import { jobOf, type Team } from '../../rules/teams.ts';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import type { TableProps } from '../parts/props.ts';

export function LendButton({ view, names, bots, loan, onLend, team }: TableProps & { readonly team: Team }) {
  const [isOpen, setOpen] = useState(false);
  const helpers = team.filter((seat) => jobOf(team, view.round, seat) === 'listener' && !bots.includes(seat));
  if (helpers.length === 0 && !loan) return null;
  return (
    <>
      <Button
        aria-label={loan ? say('lend.takeBackFrom', { name: at(names, loan.to) }) : say('lend.title')}
        onClick={() => (loan ? onLend(null) : setOpen(true))}
      >
        {loan && <SeatBadge seat={loan.to} name={at(names, loan.to)} />}
        {loan ? say('lend.takeBack') : say('lend.lend')}
      </Button>
      {isOpen && (
        <Sheet title={say('lend.title')} onClose={() => setOpen(false)}>
          <p>{say('lend.explanation')}</p>
          <form method="dialog" className={parts.stack}>
            {helpers.map((seat) => (
              <Button key={seat} type="submit" onClick={() => onLend(seat)}>
                <PlayerName seat={seat} names={names} />
              </Button>
            ))}
          </form>
        </Sheet>
      )}
    </>
  );
}
