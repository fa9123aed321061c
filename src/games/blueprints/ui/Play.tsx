import { at } from '../../../engine/lists.ts';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import type { PlayProps, TableMove } from '../../../ui/room.ts';
import { playCue } from '../../../ui/sound.ts';
import { useDrag } from '../../../ui/useDrag.ts';
import { legalSpaces, type Site, withDie } from '../building.ts';
import { heightOn, isHatched, type Space } from '../card.ts';
import type { Die } from '../dice.ts';
import type { Move } from '../events.ts';
import type { View } from '../view.ts';
import { Builders } from './Builders.tsx';
import { Drawing } from './Drawing.tsx';
import { Ledger } from './Ledger.tsx';
import { frameFor } from './layout.ts';
import { canMatchCard, gainOf, nextFloor, turnsLeft, whyNot, withMove } from './outlook.ts';
import styles from './Play.module.css';
import { Pool } from './Pool.tsx';
import { type Offer, Spaces } from './Spaces.tsx';
import { Stage } from './Stage.tsx';
import theme from './theme.module.css';
import { type Choice, type Task, useChoice } from './useChoice.ts';
import { ACTIONS, describeBuilding, PROMPTS, tellTake } from './wording.ts';

const isGameMove = (move: Move | TableMove): move is Move => 'material' in move;

export function Play(props: PlayProps<View, Move>) {
  const { view, names, pending, onMove } = props;
  const { task, choice, move, choose } = useChoice(props);
  const sent = pending.find(isGameMove);
  const shown = sent ? withMove(view, sent) : view;
  const turns = turnsLeft(shown);
  const isBuilding = !sent && turns > 0 && (task === 'build' || task === 'wait');
  const canPick = isBuilding || (!sent && task !== 'wait');

  const { handle, dragging } = useDrag<Choice>((held, target) =>
    choose({ ...held, space: isBuilding && target !== null ? Number(target) : null }),
  );

  const site = shown.mine;
  if (!site) return <Stage {...props} />;
  const { card } = site;
  const inHand = isBuilding ? (dragging?.item ?? choice) : null;
  const offerAt = (space: Space) => inHand && offerOf(view, site, space, inHand.die);
  const tried = inHand?.space ?? null;
  const terms = tried === null ? null : offerAt(tried);
  const trial = tried !== null && terms && 'gain' in terms && { space: tried, floor: nextFloor(site.building, tried) };
  const building = inHand && trial ? withDie(site.building, trial.space, inHand.die) : site.building;
  // There is always room for one more die, so that the picture keeps still while a player tries things out.
  const frame = frameFor((space) =>
    isHatched(card, space) ? 0 : Math.max(heightOn(card, space), nextFloor(site.building, space) + 1) + 0.3,
  );

  function confirm(): void {
    if (!move) return;
    playCue('place');
    onMove(move);
  }

  const latest = view.takes.at(-1);
  const idle = turns > 0 ? PROMPTS.lookAhead : PROMPTS.finished;
  const advice = sent ? PROMPTS.pending : promptFor(task, site, inHand?.die, terms);
  const news = latest && latest.seat !== view.seat ? tellTake(latest, names) : null;
  const waiting = PROMPTS.wait(at(names, view.mover));

  return (
    <div className={styles.play} data-players={view.players}>
      <Builders view={shown} names={names} className={styles.builders} />
      <div className={styles.pool}>
        <Pool
          view={view}
          dice={shown.pool}
          isUseless={(die) => isBuilding && legalSpaces(site, die).length === 0}
          control={(slot, die) => {
            if (!die || !canPick) return { 'aria-disabled': true };
            const held = { slot, die, space: null };
            return {
              ...handle(held),
              'aria-disabled': false,
              'aria-pressed': choice?.slot === slot,
              onClick: () => choose(choice?.slot === slot ? null : held),
            };
          }}
        />
      </div>
      <div className={classes(theme.sheet, styles.board)}>
        <div className={styles.drawing}>
          <Drawing
            card={card}
            building={building}
            frame={frame}
            trial={trial || null}
            label={describeBuilding(building, card)}
          >
            <Spaces
              {...site}
              frame={frame}
              chosen={tried}
              offerAt={offerAt}
              onPick={(space) => inHand && choose({ ...inHand, space })}
            />
          </Drawing>
        </div>
        <Ledger card={card} building={building} turns={trial ? turns - 1 : turns} options={view.options} />
      </div>
      <div className={classes(styles.action, task !== 'wait' && !sent && styles.due)}>
        <p>
          <b aria-live="polite">{advice ?? (!sent && task === 'wait' && idle)}</b>
          <small>{task === 'wait' ? waiting : !inHand && news}</small>
        </p>
        <Button kind={move ? 'main' : 'plain'} icon="check" aria-disabled={!move} onClick={confirm}>
          {ACTIONS[task]}
        </Button>
      </div>
    </div>
  );
}

function offerOf(view: View, site: Site, space: Space, die: Die): Offer {
  const refusal = whyNot(site, space, die);
  if (refusal !== null) return { refusal };
  const turns = turnsLeft(view);
  const after = { card: site.card, building: withDie(site.building, space, die) };
  const losesBonus = view.options.bonus > 0 && canMatchCard(site, turns) && !canMatchCard(after, turns - 1);
  return { gain: gainOf(site, space, die, view.options), losesBonus };
}

function promptFor(task: Task, site: Site, die: Die | undefined, terms: Offer | null): string | null {
  if (!die) return task === 'wait' ? null : PROMPTS[task];
  if (terms) return 'gain' in terms ? PROMPTS.trial(die, terms.gain, terms.losesBonus) : terms.refusal;
  return legalSpaces(site, die).length > 0 ? PROMPTS.place(die) : PROMPTS.noRoom(die);
}
