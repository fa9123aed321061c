import { at } from '#base';
import { classes, type PuzzleProps, type PuzzleScreens, type SolutionProps, seatColour } from '#ui';
import { opened, tributeState, type WinningTribute } from '../../puzzles/winning-tribute.ts';
import { termFor } from '../../rules/names.ts';
import { type Gifts, isNone, type Tribe, total } from '../../rules/pieces.ts';
import type { Alliance } from '../../rules/scoring.ts';
import { leftInHand } from '../../rules/tribute.ts';
import { type View, view } from '../../rules/view.ts';
import { Board } from '../board/Board.tsx';
import { Goods } from '../board/Ledger.tsx';
import { favourOf, worthTo } from '../board/selectors.ts';
import { Arms } from '../board/Tribes.tsx';
import { Tribute } from '../play/Tribute.tsx';
import { message, say } from './messages/index.ts';
import { choosingIn, PuzzleFrame } from './PuzzleFrame.tsx';
import styles from './puzzles.module.css';

export const tributeScreens: PuzzleScreens<WinningTribute, Gifts> = {
  kind: 'winning-tribute',
  title: message('tribute.title'),
  task: ({ tribes }) => message('tribute.task', { tribes }),
  Board: Answering,
  isWhole: ({ hand }, gifts) => isNone(leftInHand(hand, gifts)),
  verdict: ({ isSolved, score, best }) => message('tribute.verdict', { isSolved: `${isSolved}`, score, best }),
  Solution,
};

function Answering({ puzzle, draft, onDraft }: PuzzleProps<WinningTribute, Gifts>) {
  const play = {
    ...choosingIn(tributeState(puzzle), draft && { type: 'tribute', gifts: draft }, (move) =>
      onDraft(move?.type === 'tribute' ? move.gifts : null),
    ),
    prompt: say('tribute.toGo', { left: total(leftInHand(puzzle.hand, draft ?? {})) }),
  };
  function rivalsBox(tribe: Tribe) {
    const value = worthTo(play.view, tribe, puzzle.rival[tribe]);
    return (
      <p className={styles.rivalsBox} style={{ borderColor: seatColour(1) }}>
        <span className="visually-hidden">{say('tribute.rivalHas', { tribe: termFor(tribe), value })}</span>
        <small aria-hidden="true">{say('tribute.rival')}</small>
        <b aria-hidden="true">{value}</b>
        <Goods cubes={puzzle.rival[tribe]} />
      </p>
    );
  }
  return <Tribute play={play} Frame={PuzzleFrame} overChest={rivalsBox} firstPortion="one" />;
}

function Solution({ puzzle, answer }: SolutionProps<WinningTribute, Gifts>) {
  const gifts = answer ?? puzzle.best;
  const seen = view(tributeState(puzzle), 0);
  return (
    <Board className={styles.solution}>
      <ul className={styles.alliances}>
        {opened(puzzle, gifts).map((alliance) => {
          const { tribe, values, points } = alliance;
          const given = gifts[tribe] ?? {};
          return (
            <li key={tribe} className={classes(at(points, 0) > 0 && styles.won)}>
              <Arms view={seen} tribe={tribe} />
              {total(given) > 0 ? (
                <Goods cubes={given} className={styles.given} />
              ) : (
                <span>{say('tribute.nothing')}</span>
              )}
              <p>
                <b>{say('tribute.values', { own: at(values, 0), theirs: at(values, 1) })}</b>
                {outcomeOf(seen, alliance)}
              </p>
            </li>
          );
        })}
      </ul>
      <p className={styles.why}>{say('tribute.why')}</p>
    </Board>
  );
}

function outcomeOf(seen: View, { tribe, gifts, values, points }: Alliance): string {
  if (at(points, 0) === 0) return say('tribute.lost');
  if (values[0] !== values[1]) return say('tribute.won');
  const favoured = (seat: number) => at(gifts, seat)[favourOf(seen, tribe)];
  return say('tribute.wonOnTie', { own: favoured(0), theirs: favoured(1) });
}
