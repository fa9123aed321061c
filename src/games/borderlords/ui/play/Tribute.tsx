import type { ReactNode } from 'react';
import { inWords } from '#base';
import { Button, classes, Later, useDrag } from '#ui';
import { goods, nameOf, quantity, termFor } from '../../rules/names.ts';
import { RESOURCES, type Resource, type SomeCounts, TRIBES, type Tribe, total } from '../../rules/pieces.ts';
import { Goods } from '../board/Ledger.tsx';
import { Shown } from '../board/Shown.tsx';
import { favourOf, worthTo } from '../board/selectors.ts';
import { Arms, Tribes } from '../board/Tribes.tsx';
import { say } from '../messages/index.ts';
import { FilledChest } from '../pieces/FilledChest.tsx';
import { Crest, Cube } from '../pieces/pieces.tsx';
import type { Choosing, Framed } from './SeatFrame.tsx';
import styles from './Tribute.module.css';
import { PORTIONS, type Portion, useTribute } from './useTribute.ts';

interface Props<Play extends Choosing> extends Framed<Play> {
  /** Stands over a tribe's chest: a puzzle shows its rival's box. */
  overChest?(tribe: Tribe): ReactNode;
  readonly firstPortion?: Portion;
}

export function Tribute<Play extends Choosing>({ play, Frame, overChest, firstPortion = 'all' }: Props<Play>) {
  const { view, names, mine, isLocked } = play;
  const tribute = useTribute(play, firstPortion);
  const { gifts, left, pile, boxes } = tribute;
  const { handle, dragging } = useDrag<Resource>((resource, target) => {
    const tribe = TRIBES.find((candidate) => candidate === target);
    if (tribe) tribute.giveTo(tribe, resource);
  });
  const inHand = dragging?.item ?? pile;
  const most = Math.max(...Object.values(boxes).map(total));
  const finished = say(total(mine.hand) === 0 ? 'tribute.emptyHand' : 'tribute.allGiven');

  return (
    <Frame
      play={play}
      title={say('tribute.title')}
      prompt={pile ? say('tribute.prompt', { cubes: quantity(pile, tribute.amountOf(pile)) }) : finished}
      move={{ type: 'tribute', gifts }}
      obstacle={pile ? say('tribute.stillToGive', { count: total(left) }) : undefined}
      tools={<Tools tribute={tribute} />}
      aside={<Bell gifts={view.options.seconds === null ? [] : tribute.atTheBell()} />}
    >
      <Tribes view={view} className={styles.tribes}>
        {(tribe) => {
          const favoured = favourOf(view, tribe);
          const value = worthTo(view, tribe, boxes[tribe]);
          const added = worthTo(view, tribe, gifts[tribe] ?? {});
          return (
            <>
              {overChest?.(tribe)}
              {names && <Shown {...{ view, names, tribe }} />}
              <button
                type="button"
                className={classes(
                  styles.tribe,
                  inHand === favoured && styles.eager,
                  dragging?.over === tribe && styles.over,
                )}
                data-drop={tribe}
                // Single cubes are tapped out across piles. A double tap must not give away a whole second pile.
                data-meaning={tribute.portion === 'one' ? 'one' : pile}
                aria-label={say('tribute.chest', {
                  tribe: termFor(tribe),
                  favoured: termFor(favoured),
                  inside: goods(boxes[tribe]),
                  value,
                })}
                aria-disabled={pile === null}
                onClick={() => tribute.giveTo(tribe, pile)}
              >
                {inHand === favoured && <span className={styles.times}>×{view.options.favouredValue}</span>}
                <Arms view={view} tribe={tribe} />
                <FilledChest cubes={isLocked ? null : boxes[tribe]} most={most} />
                <span key={value} className={styles.value}>
                  {value}
                  {added > 0 && added < value && <small>+{added}</small>}
                </span>
                <Later>
                  <Goods cubes={boxes[tribe]} className={styles.inside} />
                </Later>
              </button>
            </>
          );
        }}
      </Tribes>
      <fieldset aria-label={say('tribute.hand')} className={styles.hand}>
        {RESOURCES.map((resource) => (
          <button
            key={resource}
            type="button"
            className={styles.pile}
            aria-label={say('tribute.pile', { resource: nameOf(resource), count: left[resource] })}
            aria-pressed={resource === pile}
            aria-disabled={left[resource] === 0}
            onClick={() => left[resource] > 0 && tribute.choose(resource)}
            {...(left[resource] > 0 && handle(resource))}
          >
            <Cube resource={resource} />
            <b>{left[resource]}</b>
            <small>{inWords(nameOf(resource))}</small>
          </button>
        ))}
      </fieldset>
    </Frame>
  );
}

function Tools({ tribute }: { tribute: ReturnType<typeof useTribute> }) {
  return (
    <div className={styles.tools}>
      <fieldset aria-label={say('tribute.portion')} className={styles.portions}>
        {PORTIONS.map((portion) => (
          <Button key={portion} aria-pressed={portion === tribute.portion} onClick={() => tribute.setPortion(portion)}>
            {say(`portion.${portion}`)}
          </Button>
        ))}
      </fieldset>
      <Button
        kind={tribute.canFavour ? 'main' : 'plain'}
        className={styles.favour}
        aria-disabled={!tribute.canFavour || undefined}
        onClick={tribute.favour}
      >
        {say('tribute.favouredFirst')}
      </Button>
      <Button
        icon="undo"
        aria-label={say('tribute.undo')}
        aria-disabled={!tribute.canUndo || undefined}
        onClick={tribute.undo}
      />
    </div>
  );
}

/** Where the cubes still in hand would go if time ran out now. */
function Bell({ gifts }: { gifts: readonly { tribe: Tribe; cubes: SomeCounts }[] }) {
  return (
    <p className={styles.bell}>
      {gifts.length > 0 && <small>{say('tribute.atTheBell')}</small>}
      {gifts.map(({ tribe, cubes }) => (
        <span
          key={tribe}
          role="img"
          aria-label={say('tribute.bellGift', { cubes: goods(cubes), tribe: termFor(tribe) })}
        >
          <Crest tribe={tribe} />
          {total(cubes)}
        </span>
      ))}
    </p>
  );
}
