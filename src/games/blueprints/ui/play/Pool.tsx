import { type ComponentProps, type CSSProperties, type ReactNode, useState } from 'react';
import { inWords, range } from '#base';
import { classes } from '#ui';
import type { Pool as Dice, Die, Material } from '../../rules/dice.ts';
import { dieName, nameOf } from '../../rules/names.ts';
import type { View } from '../../rules/view.ts';
import { message, say } from '../messages/index.ts';
import { FlatDie, SolidDie } from '../pieces/Die.tsx';
import { refilledSlots } from '../selectors/new-dice.ts';
import styles from './Pool.module.css';

interface Props {
  readonly view: View;
  /** The view's pool, less a die that is on its way to the table. */
  readonly dice?: Dice;
  /** Makes each slot a button. Without it the pool is only to be looked at. */
  control?(slot: number, die: Die | null): ComponentProps<'button'>;
  isUseless?(die: Die): boolean;
}

const momentOf = ({ reveals, takes, step }: View) => `${reveals.length} ${takes.length} ${step}`;

function useNewSlots(view: View): readonly number[] {
  const [seen, setSeen] = useState({ view, slots: [] as number[] });
  if (momentOf(seen.view) !== momentOf(view)) setSeen({ view, slots: refilledSlots(seen.view, view) });
  return seen.slots;
}

/** The dice on offer, beside the two in demand. `--die` sets their size. */
export function Pool(props: Props) {
  return (
    <Tray demand={props.view.demand}>
      <PoolDice {...props} />
    </Tray>
  );
}

export function Tray({ demand, children }: { readonly demand: readonly Material[]; readonly children: ReactNode }) {
  return (
    <div className={styles.tray}>
      <div className={styles.demand}>
        <h2>{say('pool.demand')}</h2>
        <ol className={styles.wanted}>
          {demand.map((material, place) => (
            <li key={material}>
              <FlatDie material={material} />
              <span>
                <small>{say('place', { place: place + 1 })}</small> {inWords(nameOf(material))}
              </span>
            </li>
          ))}
        </ol>
      </div>
      {children}
    </div>
  );
}

export function PoolDice({ view, dice = view.pool, ...rest }: Props) {
  return <Slots {...rest} dice={dice} newSlots={useNewSlots(view)} moment={momentOf(view)} />;
}

interface SlotsProps extends Pick<Props, 'control' | 'isUseless'> {
  readonly dice: Dice;
  /** Their dice roll in, afresh at each `moment`. */
  readonly newSlots?: readonly number[];
  readonly moment?: string;
}

export function Slots({ dice, newSlots = [], moment, control, isUseless }: SlotsProps) {
  const columns = { '--slots': dice.length, '--half': Math.ceil(dice.length / 2) } as CSSProperties;
  return (
    <fieldset className={styles.dice} style={columns} aria-label={say('pool.title')}>
      {range(dice.length).map((slot) => {
        const die = dice[slot] ?? null;
        const isNew = die !== null && newSlots.includes(slot);
        const label = die
          ? inWords(isNew ? message('pool.newDie', { die: dieName(die) }) : dieName(die))
          : say('pool.emptySlot');
        const className = classes(styles.slot, !die && styles.empty, die && isUseless?.(die) && styles.useless);
        const picture = die && (
          <>
            <SolidDie key={isNew ? moment : ''} className={classes(isNew && styles.rolled)} {...die} />
            {isNew && <span className={styles.tag}>{say('pool.new')}</span>}
          </>
        );
        return control ? (
          <button key={slot} type="button" className={className} aria-label={label} {...control(slot, die)}>
            {picture}
          </button>
        ) : (
          <span key={slot} role="img" className={className} aria-label={label}>
            {picture}
          </span>
        );
      })}
    </fieldset>
  );
}
