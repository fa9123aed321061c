import { useState } from 'react';
import { inWords, isSame } from '#base';
import type { GameMove } from '#engine';
import { type Choice, judgeChoice, type Verdict } from '#lab';
import { Button, classes, IsStaged, LinkButton, playCue, type TableMove } from '#ui';
import { retireMistakes } from '../device/index.ts';
import { IDLE, namesIn, Position } from '../history/index.ts';
import { useRun } from '../lab/index.ts';
import { notifyFailure } from '../parts/index.ts';
import type { OpenedRecord } from '../records/index.ts';
import { inPoints, MoveOption } from '../review/index.ts';
import { href } from '../shell/index.ts';
import { COSTLY, type Exercise } from './form.ts';
import { say } from './messages/index.ts';
import styles from './Practice.module.css';

interface Props {
  readonly opened: OpenedRecord;
  readonly choice: Choice;
  readonly exercise: Exercise;
  /** The link to another, if there is one. */
  readonly next: string | undefined;
}

/** A new move, and the one from the game, weighed on the same guesses and dice. */
interface Outcome {
  readonly now: Verdict;
  readonly before: Verdict;
}

const isRight = ({ now }: Outcome) => !now.mistake && now.cost < COSTLY;

/** The player's own screen as it was, to move on again, and then how that move compares. */
export function Retrying({ opened, choice, exercise: { saved, mistake }, next }: Props) {
  const { room, game, record, states } = opened;
  const { progress, start } = useRun();
  const [draft, setDraft] = useState<GameMove | null>(null);
  const [outcome, setOutcome] = useState<Outcome>();
  const state = states[choice.after];
  const phase = game.next(state);
  const view = game.view(state, choice.seat);
  const isWeighing = progress !== null;

  async function weigh(move: GameMove | TableMove): Promise<void> {
    if (isWeighing) return;
    // The rules refuse what the coach could not weigh.
    game.apply(state, { ...move, by: choice.seat });
    const judged = await start(({ pool }) =>
      Promise.all([judgeChoice(opened, { ...choice, move }, pool), judgeChoice(opened, choice, pool)]),
    );
    if (!judged) return;
    const result = { now: judged[0], before: judged[1] };
    setOutcome(result);
    playCue(isRight(result) ? 'win' : 'refusal');
    if (isRight(result)) await retireMistakes(saved, [mistake.event]);
  }

  if (outcome) return <Comparison {...{ opened, choice, outcome, next }} onAgain={() => setOutcome(undefined)} />;
  return (
    <div className={styles.practice}>
      <p role="status" className={styles.task}>
        <b>{inWords(room.heading(view))}</b>{' '}
        {isWeighing ? say('practice.thinking') : say('practice.task', { points: inPoints(mistake.cost) })}
      </p>
      <div className={styles.screen}>
        <fieldset disabled={isWeighing}>
          <IsStaged value={false}>
            {phase.kind === 'phase' && (
              <room.Play
                {...{ ...IDLE, view, draft }}
                names={namesIn(record)}
                phase={phase.key}
                waitingFor={[choice.seat]}
                onDraft={setDraft}
                onMove={(move) => weigh(move).catch(notifyFailure)}
              />
            )}
          </IsStaged>
        </fieldset>
      </div>
    </div>
  );
}

interface ComparisonProps extends Omit<Props, 'exercise'> {
  readonly outcome: Outcome;
  onAgain(): void;
}

/** The coach's move is kept back until it is found or asked for. Once it has been shown, there is no second try. */
function Comparison({ opened: { room, record, states }, choice, outcome, next, onAgain }: ComparisonProps) {
  const [hasAsked, setAsked] = useState(false);
  const [shown, setShown] = useState<'now' | 'before' | 'coach'>('now');
  const moves = { ...outcome, coach: outcome.before.best };
  const labels = { now: say('practice.now'), before: say('practice.before'), coach: say('practice.coach') };
  const isOver = isRight(outcome) || hasAsked;
  const listed = (['now', 'before', 'coach'] as const).filter((which) => which !== 'coach' || isOver);
  function ask(): void {
    setAsked(true);
    setShown('coach');
  }
  return (
    <div className={styles.comparison}>
      <div className={styles.moves}>
        <p role="status" className={classes(styles.verdict, isRight(outcome) && styles.right)}>
          {hasAsked ? say('practice.shown') : verdictOn(outcome)}
        </p>
        {listed.map((which) => (
          <MoveOption
            key={which}
            label={labels[which]}
            move={moves[which]}
            isShown={shown === which}
            onShow={() => setShown(which)}
          />
        ))}
        {isOver ? (
          <LinkButton kind="main" href={next ?? href('progress')}>
            {next ? say('practice.next') : say('practice.done')}
          </LinkButton>
        ) : (
          <div className={styles.actions}>
            <Button onClick={ask}>{say('practice.show')}</Button>
            <Button kind="main" onClick={onAgain}>
              {say('practice.again')}
            </Button>
          </div>
        )}
      </div>
      <div className={styles.position}>
        <Position
          room={room}
          names={namesIn(record)}
          state={states[choice.after]}
          viewer={choice.seat}
          draft={moves[shown].move}
        />
      </div>
    </div>
  );
}

function verdictOn(outcome: Outcome): string {
  const { now, before } = outcome;
  if (isRight(outcome)) return say('practice.right');
  if (isSame(now.move, before.move)) return say('practice.same');
  return inPoints(now.chance) > inPoints(before.chance) ? say('practice.better') : say('practice.worse');
}
