import { at, firstHighest, highest, inWords, sentences, type Text } from '#base';
import { classes, type SolutionProps } from '#ui';
import {
  answerTo,
  type LastMove,
  type LastTurn,
  type LastTurnPuzzle,
  type Outcome,
  outcomesOf,
  play,
  readTurn,
  solverOf,
} from '../../puzzles/last-turn.ts';
import { type Die, distinctDice } from '../../rules/dice.ts';
import { dieName, dieTerm, nameOf, termFor } from '../../rules/names.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';
import { FlatDie } from '../pieces/Die.tsx';
import { Emblem } from '../pieces/Emblem.tsx';
import { Gallery } from '../reveal/Gallery.tsx';
import { spaceName } from '../selectors/descriptions.ts';
import { honoursOf, type Won } from '../selectors/honours.ts';
import { isSameDie } from '../selectors/prospects.ts';
import { message, say } from './messages/index.ts';
import { namesIn } from './names.ts';
import styles from './Puzzle.module.css';

interface Props extends SolutionProps<LastTurnPuzzle, LastMove> {
  /** Why the obvious move fails. */
  tellTrap(outcomes: readonly Outcome[]): Text;
}

const winningsOf = ({ reveal }: Outcome) => honoursOf(reveal).filter(({ seat }) => seat === solverOf(reveal));

/** The round as it is scored after the right move, and what every other die would have done. */
export function TurnSolution({ puzzle, answer, tellTrap }: Props) {
  const turn = readTurn(puzzle);
  const outcomes = outcomesOf(turn);
  const best = play(turn, answer ?? answerTo(puzzle));
  const reasons = [
    message('turn.answer', { space: spaceName(best.space), die: dieTerm(best.die), points: best.points }),
    ...winningsOf(best).map((won) => tellWon(won, turn)),
    tellTrap(outcomes),
  ];
  return (
    <div className={styles.solution}>
      <p>{inWords(sentences(reasons))}</p>
      <Gallery
        sites={best.reveal.sites}
        names={namesIn(turn)}
        options={USUAL_OPTIONS}
        honours={honoursOf(best.reveal)}
      />
      <table className={styles.proof}>
        <caption>{say('turn.proof')}</caption>
        <thead>
          <tr>
            <th>{say('turn.die')}</th>
            <th>{say('turn.total')}</th>
            <th>{say('turn.wins')}</th>
          </tr>
        </thead>
        <tbody>
          {distinctDice(turn.pool).map((die) => (
            <ProofRow key={`${die.material} ${die.value}`} {...{ die, outcomes }} isBest={isSameDie(die, best.die)} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function ProofRow({ die, outcomes, isBest }: { die: Die; outcomes: readonly Outcome[]; isBest: boolean }) {
  const own = outcomes.filter((outcome) => isSameDie(outcome.die, die));
  const richest = highest(own, ({ victoryPoints }) => victoryPoints);
  const outcome = own.length > 0 ? firstHighest(richest, ({ points }) => points) : null;
  const winnings = outcome ? winningsOf(outcome) : [];
  return (
    <tr className={classes(isBest && styles.best)}>
      <th scope="row">
        <FlatDie {...die} /> {inWords(dieName(die))}
      </th>
      <td>{outcome?.points ?? say('turn.noRoom')}</td>
      <td>
        {winnings.length === 0 && say('turn.nothing')}
        {winnings.map(({ kind }) => (
          <span key={kind}>
            <Emblem kind={kind} /> {inWords(nameOf(kind))}{' '}
          </span>
        ))}
      </td>
    </tr>
  );
}

function tellWon({ kind, tie }: Won, turn: LastTurn): Text {
  const honour = nameOf(kind);
  if (!tie) return message('turn.won', { honour });
  const material = termFor(at(turn.demand, tie.by === 'first-demand' ? 0 : 1));
  return message(`turn.tie.${tie.by}`, { honour, rival: at(namesIn(turn), tie.rival), material });
}
