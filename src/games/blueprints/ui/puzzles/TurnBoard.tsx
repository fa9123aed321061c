import { at, inWords, range } from '#base';
import { PlayerName, type PuzzleProps, playCue } from '#ui';
import { type LastMove, type LastTurn, type LastTurnPuzzle, readTurn, solverOf } from '../../puzzles/last-turn.ts';
import { pointsOf } from '../../puzzles/search.ts';
import { diceOf, legalSpaces } from '../../rules/building.ts';
import type { Space } from '../../rules/card.ts';
import { MATERIALS } from '../../rules/dice.ts';
import { dieName, nameOf } from '../../rules/names.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';
import { prizesClaimed } from '../../rules/scoring.ts';
import { Board } from '../board/Board.tsx';
import { FlatDie } from '../pieces/Die.tsx';
import { Emblem } from '../pieces/Emblem.tsx';
import { Slots, Tray } from '../play/Pool.tsx';
import { offerOf } from '../selectors/prospects.ts';
import { say } from './messages/index.ts';
import { namesIn } from './names.ts';
import styles from './Puzzle.module.css';

/** A last turn. What a die would earn is not shown, since working that out is the puzzle. */
export function TurnBoard({ puzzle, draft, onDraft }: PuzzleProps<LastTurnPuzzle, LastMove>) {
  const turn = readTurn(puzzle);
  const site = at(turn.sites, solverOf(turn));
  const die = draft && at(turn.pool, draft.slot);

  function place(space: Space): void {
    if (!draft || !die) return;
    const fits = legalSpaces(site, die).includes(space);
    playCue(fits ? 'place' : 'refusal');
    if (fits) onDraft({ ...draft, space });
  }

  return (
    <div className={styles.turn}>
      <Rivals turn={turn} />
      <Board
        {...site}
        className={styles.board}
        turns={1}
        options={USUAL_OPTIONS}
        trial={die && draft.space !== null ? { die, space: draft.space } : null}
        hidesGains
        offerAt={(space) => die && offerOf(site, space, die, 1, USUAL_OPTIONS)}
        onPick={place}
      />
      <div className={styles.pool}>
        <Tray demand={turn.demand}>
          <Slots
            dice={turn.pool}
            isUseless={(offered) => legalSpaces(site, offered).length === 0}
            control={(slot) => ({
              'aria-disabled': false,
              'aria-pressed': slot === draft?.slot,
              onClick: () => onDraft(slot === draft?.slot ? null : { slot, space: null }),
            })}
          />
        </Tray>
      </div>
    </div>
  );
}

/** All that counts against the solver: each rival's points, claims to prizes, and dice for the tie-breaks. */
function Rivals({ turn }: { turn: LastTurn }) {
  const names = namesIn(turn);
  return (
    <ul className={styles.rivals} aria-label={say('turn.rivals')}>
      {range(solverOf(turn)).map((seat) => {
        const { card, building } = at(turn.sites, seat);
        const dice = diceOf(building).sort((a, b) => MATERIALS.indexOf(a.material) - MATERIALS.indexOf(b.material));
        return (
          <li key={seat}>
            <PlayerName seat={seat} names={names} />
            <span className={styles.dice}>
              {[...dice.entries()].map(([index, die]) => (
                <span key={index} role="img" aria-label={inWords(dieName(die))}>
                  <FlatDie {...die} />
                </span>
              ))}
            </span>
            <span className={styles.claims}>
              {prizesClaimed(building).map((prize) => (
                <span key={prize} role="img" aria-label={inWords(nameOf(prize))} title={inWords(nameOf(prize))}>
                  <Emblem kind={prize} />
                </span>
              ))}
            </span>
            <b>{say('turn.points', { points: pointsOf(building, card) })}</b>
          </li>
        );
      })}
    </ul>
  );
}
