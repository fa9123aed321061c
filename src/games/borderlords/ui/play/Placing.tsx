import { memo, type PointerEvent, type ReactNode, useRef } from 'react';
import { classes, Icon, playCue, useDrag, useReader } from '#ui';
import { termFor } from '../../rules/names.ts';
import { change, NONE, plus, RESOURCES, type Resource, total, withoutZeros } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { Crowd, FavouredBy, Mat, Pile, PlotFoot } from '../board/Mat.tsx';
import { Shown } from '../board/Shown.tsx';
import { worthTo } from '../board/selectors.ts';
import { Arms, Tribes } from '../board/Tribes.tsx';
import { say } from '../messages/index.ts';
import { Meeple } from '../pieces/pieces.tsx';
import styles from './Placing.module.css';
import type { Choosing, Framed } from './SeatFrame.tsx';

/** Meeples that are not on the mat are in camp. */
type Place = Resource | 'camp';

interface Props<Play extends Choosing> extends Framed<Play> {
  /** Stands on a pile's ground: a puzzle shows its rivals' meeples. */
  onPile?(resource: Resource): ReactNode;
}

export function Placing<Play extends Choosing>({ play, Frame, onPile }: Props<Play>) {
  const { view, seat, mine, names, draft, isLocked, onDraft } = play;
  const placed = mine.placement ?? plus(NONE, draft?.type === 'place' ? draft.meeples : {});
  const at = { ...placed, camp: view.options.meeples - total(placed) };
  const plots = useRef<Partial<Record<Resource, HTMLElement | null>>>({});

  function shift(from: Place, to: Place): void {
    if (isLocked || from === to || at[from] === 0) return;
    const lifted = from === 'camp' ? placed : change(placed, from, -1);
    onDraft({ type: 'place', meeples: withoutZeros(to === 'camp' ? lifted : change(lifted, to, 1)) });
    playCue('place');
  }

  function takeBack(resource: Resource): void {
    // The last meeple takes its button with it.
    if (at[resource] === 1) plots.current[resource]?.focus();
    shift(resource, 'camp');
  }

  const { handle, dragging } = useDrag<Place>((from, target) =>
    shift(from, RESOURCES.find((resource) => resource === target) ?? 'camp'),
  );
  const isFree = (place: Place) => !isLocked && at[place] > 0;
  const crowd = (place: Place) => <Crowd seat={seat} count={at[place] - (dragging?.item === place ? 1 : 0)} />;
  const grip = (place: Place) => ({
    ...handle(place),
    className: styles.grip,
    onPointerDownCapture: markFinger,
    children: dragging?.item === place && <Meeple seat={seat} className={styles.carried} />,
  });

  return (
    <Frame
      play={play}
      title={say('placing.title')}
      prompt={say(at.camp > 0 ? 'placing.prompt' : 'placing.allPlaced', { left: at.camp })}
      move={{ type: 'place', meeples: withoutZeros(placed) }}
      isEarly={at.camp > 0}
      doubt={
        total(placed) === 0
          ? { title: say('nonePlaced.title'), no: say('nonePlaced.no'), yes: say('nonePlaced.yes') }
          : undefined
      }
      aside={
        <div className={styles.camp}>
          {crowd('camp')}
          {isFree('camp') && <div {...grip('camp')} data-testid="camp" />}
        </div>
      }
    >
      <Tribes view={view} className={styles.tribes}>
        {(tribe) => (
          <>
            <Arms view={view} tribe={tribe} />
            {view.round > 0 && <small>{say('board.yours', { value: worthTo(view, tribe, mine.boxes[tribe]) })}</small>}
            {names && <Shown {...{ view, names, tribe }} />}
          </>
        )}
      </Tribes>
      <Mat className={styles.mat}>
        {(resource) => (
          <>
            <Supply view={view} resource={resource}>
              {onPile?.(resource)}
            </Supply>
            <button
              type="button"
              ref={(button) => {
                plots.current[resource] = button;
              }}
              className={classes(styles.send, dragging?.over === resource && styles.over)}
              data-drop={resource}
              data-meaning={resource}
              aria-label={say('placing.send', {
                resource: termFor(resource),
                cubes: view.mat[resource],
                placed: at[resource],
              })}
              aria-disabled={!isFree('camp')}
              onClick={() => shift('camp', resource)}
            />
            <PlotFoot className={styles.plotFoot}>
              <div className={styles.sent} data-many={at[resource] > 2 || undefined}>
                {crowd(resource)}
                {isFree(resource) && (
                  <button
                    type="button"
                    aria-label={say('placing.takeBack', { resource: termFor(resource) })}
                    onClick={() => takeBack(resource)}
                    {...grip(resource)}
                  />
                )}
              </div>
              <div className={classes(styles.plus, !isFree('camp') && styles.spent)}>
                <Icon name="plus" />
              </div>
            </PlotFoot>
          </>
        )}
      </Mat>
    </Frame>
  );
}

const Supply = memo(({ view, resource, children }: { view: View; resource: Resource; children: ReactNode }) => {
  useReader();
  return (
    <Pile resource={resource} mat={view.mat}>
      <FavouredBy view={view} resource={resource} />
      {children}
    </Pile>
  );
});

/** A whole row of meeples is one handle, so the one that is lifted has to be told where the finger is. */
function markFinger({ currentTarget, nativeEvent }: PointerEvent<HTMLElement>): void {
  currentTarget.style.setProperty('--finger', `${nativeEvent.offsetX}px`);
}
