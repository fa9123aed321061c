import { allOf, at, range, sum } from '#base';
import { classes, PlayerName, type ScreenProps, SeatBadge, useBeats } from '#ui';
import { BEAT } from '../../pacing.ts';
import { RESOURCES, TRIBES } from '../../rules/pieces.ts';
import { rollerOf } from '../../rules/roll-off.ts';
import type { View } from '../../rules/view.ts';
import { Board, Ribbon } from '../board/Board.tsx';
import { FavouredBy, Mat, Pile, PlotFoot } from '../board/Mat.tsx';
import { favourOf } from '../board/selectors.ts';
import { Arms, Tribes } from '../board/Tribes.tsx';
import { say } from '../messages/index.ts';
import { Die } from '../pieces/pieces.tsx';
import styles from './Rolls.module.css';

const SUPPLYING = RESOURCES.map(() => BEAT.delivery);

/** The dice before a placing: the supply, and in the first round the roll-off and the favours before it. */
export function Rolls({ view, names }: ScreenProps<View>) {
  const isFirst = view.round === 0;
  const settingUp = isFirst ? [BEAT.rollOff, ...view.favours.map(() => BEAT.favour)] : [];
  const beat = useBeats([BEAT.unfolding, ...settingUp, ...SUPPLYING]);
  const delivered = beat - settingUp.length;
  return (
    <Board className={classes(styles.rolls, isFirst && styles.first)}>
      {isFirst && (
        <div className={styles.setUp}>
          <Ribbon>{say('rolls.rollOff')}</Ribbon>
          <RollOff view={view} names={names} isRolled={beat > 0} />
          <Ribbon>{say('rolls.favours')}</Ribbon>
          <Tribes view={view} className={styles.tribes}>
            {(tribe) => {
              const turn = TRIBES.indexOf(tribe);
              const dice = beat > turn + 1 ? [RESOURCES.indexOf(favourOf(view, tribe)) + 1] : [];
              return (
                <>
                  <Arms view={view} tribe={tribe} isMarked={dice.length > 0} />
                  <Throw {...{ view, names, turn, dice }} />
                </>
              );
            }}
          </Tribes>
        </div>
      )}
      <div className={styles.supply}>
        <Ribbon>{say('rolls.supply', { round: view.round + 1 })}</Ribbon>
        <Mat className={styles.mat}>
          {(resource) => {
            const index = RESOURCES.indexOf(resource);
            const { dice, cubes } = at(view.deliveries, index);
            const isIn = delivered > index;
            const turn = view.options.tribes + view.round * RESOURCES.length + index;
            return (
              <>
                <Pile resource={resource} mat={view.mat} count={view.mat[resource] - (isIn ? 0 : cubes)}>
                  {delivered >= 0 && <FavouredBy view={view} resource={resource} />}
                  {isIn && cubes < sum(dice) && (
                    <strong className={styles.short}>{say('rolls.short', { left: cubes })}</strong>
                  )}
                </Pile>
                <PlotFoot>
                  <Throw {...{ view, names, turn }} dice={isIn ? dice : []} />
                  {isIn && <b>+{cubes}</b>}
                </PlotFoot>
              </>
            );
          }}
        </Mat>
      </div>
    </Board>
  );
}

function RollOff({ view: { rollOff, players }, names, isRolled }: ScreenProps<View> & { isRolled: boolean }) {
  return (
    <ul className={styles.rollOff}>
      {range(players).map((seat) => {
        const rolls = rollOff.heats.flat().filter((roll) => roll.seat === seat);
        const totals = rolls.map(({ dice }) => String(sum(dice)));
        const hasWon = isRolled && seat === rollOff.winner;
        return (
          <li key={seat} className={classes(hasWon && styles.winner)}>
            <PlayerName seat={seat} names={names} />
            <span className={styles.throw}>{isRolled && <Dice dice={rolls.at(-1)?.dice ?? []} />}</span>
            <small>{isRolled && totals.reduce((first, next) => say('rolls.then', { first, next }))}</small>
            {hasWon && <strong>{say('rolls.first')}</strong>}
          </li>
        );
      })}
    </ul>
  );
}

/** The game's `turn`th roll, beside the badge of whoever makes it. There are no dice until they are thrown. */
function Throw({ view, names, turn, dice }: ScreenProps<View> & { turn: number; dice: readonly number[] }) {
  const seat = rollerOf(view.rollOff, turn, view.players);
  const name = at(names, seat);
  return (
    <span className={classes(styles.throw, dice.length > 2 && styles.handful)}>
      {dice.length > 0 && (
        <>
          <SeatBadge seat={seat} name={name} />
          <Dice dice={dice} />
          <span className="visually-hidden">{say('rolls.roll', { name, dice: allOf(dice.map(String)) })}</span>
        </>
      )}
    </span>
  );
}

function Dice({ dice }: { dice: readonly number[] }) {
  return [...dice.entries()].map(([index, value]) => <Die key={index} value={value} />);
}
