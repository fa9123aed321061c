import { inWords } from '#base';
import { Button, classes, Later, type PlayProps, playCue, type TableMove, useDrag } from '#ui';
import { legalSpaces, type Site } from '../../rules/building.ts';
import type { Space } from '../../rules/card.ts';
import type { Die } from '../../rules/dice.ts';
import type { Move } from '../../rules/events.ts';
import { dieName, dieTerm } from '../../rules/names.ts';
import { turnsLeft, type View } from '../../rules/view.ts';
import { Board, type Trial } from '../board/Board.tsx';
import { say } from '../messages/index.ts';
import { tellMover, tellTakes } from '../selectors/news.ts';
import { isLegal, latestTakes, offerOf, spaceOf, tellOffer, withTaken } from '../selectors/prospects.ts';
import { Builders } from './Builders.tsx';
import styles from './Play.module.css';
import { Pool } from './Pool.tsx';
import { Stage } from './Stage.tsx';
import { type Choice, type Task, useChoice } from './useChoice.ts';

const isGameMove = (move: Move | TableMove): move is Move => 'material' in move;

export function Play(props: PlayProps<View, Move>) {
  // A replay can stop before the cards are dealt.
  return props.view.mine ? <SeatedPlay {...props} site={props.view.mine} /> : <Stage {...props} />;
}

function SeatedPlay(props: PlayProps<View, Move> & { readonly site: Site }) {
  const { view, site, names, pending, onMove } = props;
  const { task, choice, move, choose } = useChoice(props);
  const turns = turnsLeft(view, view.seat);
  const isBuilding = task === 'build' || (task === 'wait' && turns > 0);
  const canPick = pending.length === 0 && (isBuilding || task !== 'wait');
  const { handle, dragging } = useDrag<Choice>((held, target) =>
    choose({ ...held, space: isBuilding && target !== null ? Number(target) : null }),
  );
  const held = canPick ? (dragging?.item ?? choice) : null;
  const toPlace = isBuilding ? held : null;

  // The view can run ahead of the answer to a move, and then it already shows that move.
  const sent = pending.filter(isGameMove).find((candidate) => isLegal(view, candidate));
  const shown = sent ? withTaken(view, sent) : view;
  const trial = sent ? trialOf(site, sent, spaceOf(sent)) : toPlace && trialOf(site, toPlace.die, toPlace.space);

  function confirm(): void {
    if (!move) return;
    playCue('place');
    onMove(move);
  }

  return (
    <div className={styles.play} data-players={view.players}>
      <Later>
        <Builders view={shown} names={names} className={styles.builders} />
      </Later>
      <div className={styles.pool}>
        <Pool
          view={view}
          dice={shown.pool}
          isUseless={(die) => isBuilding && legalSpaces(site, die).length === 0}
          control={(slot, die) => {
            if (!die || !canPick) return { 'aria-disabled': true };
            const inHand = { slot, die, space: null };
            return {
              ...handle(inHand),
              'aria-disabled': false,
              'aria-pressed': choice?.slot === slot,
              onClick: () => choose(choice?.slot === slot ? null : inHand),
            };
          }}
        />
      </div>
      <Board
        {...site}
        className={styles.board}
        turns={turns}
        options={view.options}
        trial={trial}
        offerAt={(space) => toPlace && offerOf(site, space, toPlace.die, turns, view.options)}
        onPick={(space) => toPlace && choose({ ...toPlace, space })}
      />
      <div className={classes(styles.action, task !== 'wait' && canPick && styles.due)}>
        <p>
          <b aria-live="polite">{pending.length > 0 ? say('prompt.sending') : promptFor(view, site, task, held)}</b>
          <small>{task === 'wait' ? inWords(tellMover(view, names)) : asideFor(shown, site, toPlace, names)}</small>
        </p>
        <Button kind={move ? 'main' : 'plain'} icon="check" aria-disabled={!move || undefined} onClick={confirm}>
          {say(task === 'wait' ? 'action.build' : `action.${task}`)}
        </Button>
      </div>
    </div>
  );
}

function trialOf(site: Site, die: Die, space: Space | null): Trial | null {
  return space !== null && legalSpaces(site, die).includes(space) ? { space, die } : null;
}

function promptFor(view: View, site: Site, task: Task, held: Choice | null): string {
  const turns = turnsLeft(view, view.seat);
  if (!held) return say(task !== 'wait' ? `task.${task}` : turns > 0 ? 'prompt.lookAhead' : 'prompt.finished');
  const { die, space } = held;
  if (task === 'discard' || task === 'set-aside') return say(`confirm.${task}`, { die: dieTerm(die) });
  if (space === null) {
    const fits = legalSpaces(site, die).length > 0;
    return fits ? say('prompt.place', { die: dieName(die) }) : say('prompt.noRoom', { die: dieTerm(die) });
  }
  const offer = offerOf(site, space, die, turns, view.options);
  return 'gain' in offer ? say('prompt.trial', { die: dieName(die), offer: tellOffer(offer) }) : inWords(offer.refusal);
}

/** A second line on the player's turn: what a dashed tag means while there is one to choose, or else the news. */
function asideFor(view: View, site: Site, toPlace: Choice | null, names: readonly string[]): string | null {
  if (!toPlace) return view.takes.at(-1)?.seat === view.seat ? null : inWords(tellTakes(latestTakes(view), names));
  const offers = legalSpaces(site, toPlace.die).map((space) =>
    offerOf(site, space, toPlace.die, turnsLeft(view, view.seat), view.options),
  );
  return toPlace.space === null && offers.some((offer) => 'gain' in offer && offer.losesBonus)
    ? say('prompt.dashedTags')
    : null;
}
