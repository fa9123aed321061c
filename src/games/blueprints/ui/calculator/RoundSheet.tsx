import { at, inWords, range, type Text } from '#base';
import type { Seat } from '#engine';
import { Button, classes, Icon, PlayerName } from '#ui';
import type { Reveal } from '../../rules/awards.ts';
import { diceOf } from '../../rules/building.ts';
import { DICE_IN_A_BUILDING } from '../../rules/card.ts';
import { DICE_OF_EACH_MATERIAL, MATERIALS } from '../../rules/dice.ts';
import { nameOf, termFor } from '../../rules/names.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';
import { score } from '../../rules/scoring.ts';
import { Drawing } from '../drawing/Drawing.tsx';
import { drawnHeight, frameFor } from '../drawing/layout.ts';
import { Emblem } from '../pieces/Emblem.tsx';
import theme from '../pieces/theme.module.css';
import { honoursOf, type Won } from '../selectors/honours.ts';
import { tellHonour, tellStarter } from '../selectors/news.ts';
import { message, say } from './messages/index.ts';
import {
  buildingIn,
  type Entry,
  type Pad,
  revealOf,
  siteOf,
  starterOf,
  surplusIn,
  withDemand,
  withRound,
} from './pad.ts';
import styles from './ScorePad.module.css';

interface Props {
  readonly pad: Pad;
  readonly names: readonly string[];
  /** Where a seat's building is copied in. */
  linkTo(seat: Seat): string;
  onChange(pad: Pad): void;
}

/** The round on show: what is in demand, who started, each building and, once all are there, who takes what. */
export function RoundSheet({ pad, names, linkTo, onChange }: Props) {
  const { page, rounds } = pad;
  const round = at(rounds, page);
  const reveal = revealOf(pad, page);
  const honours = reveal ? honoursOf(reveal) : [];
  const isLast = page === rounds.length - 1;
  return (
    <>
      <div className={styles.facts}>
        {(['first', 'second'] as const).map((label, place) => (
          <Choice
            key={label}
            label={say(`demand.${label}`)}
            choices={MATERIALS.map((material) => inWords(nameOf(material)))}
            chosen={[null, ...MATERIALS].indexOf(at(round.demand, place)) - 1}
            onChoose={(index) => onChange(withDemand(pad, page, place, at(MATERIALS, index)))}
          />
        ))}
        <Choice
          label={say('round.starter')}
          choices={names}
          chosen={starterOf(pad, page) ?? -1}
          onChoose={(starter) => onChange(withRound(pad, page, { starter }))}
        />
      </div>
      <ul className={styles.entries}>
        {range(names.length).map((seat) => (
          <li key={seat}>
            <a href={linkTo(seat)} className={classes(theme.sheet, styles.entry)}>
              <PlayerName seat={seat} names={names} />
              <Summary entry={at(round.entries, seat)} honours={honours.filter((won) => won.seat === seat)} />
            </a>
          </li>
        ))}
      </ul>
      <div role="status" className={styles.notes}>
        {surplusIn(round).map(({ material, count }) => (
          <p key={material} className={styles.doubt}>
            {say('round.tooMany', { count, material: termFor(material), most: DICE_OF_EACH_MATERIAL })}
          </p>
        ))}
        {(reveal ? newsOf(reveal, names, isLast) : needsOf(pad)).map(inWords).map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      {reveal && (
        <Button kind="main" onClick={() => onChange({ ...pad, page: page + 1 })}>
          {isLast ? say('round.last') : say('round.next', { round: page + 2 })}
        </Button>
      )}
    </>
  );
}

function newsOf(reveal: Reveal, names: readonly string[], isLast: boolean): Text[] {
  const ties = honoursOf(reveal).filter(({ tie }) => tie);
  return [...ties.map((won) => tellHonour(won, reveal, names)), ...(isLast ? [] : [tellStarter(reveal, names)])];
}

function needsOf(pad: Pad): Text[] {
  const { demand, entries } = at(pad.rounds, pad.page);
  const count = entries.filter(({ isOnPlan }) => isOnPlan === null).length;
  return [
    ...(demand.includes(null) ? [message('round.needsDemand')] : []),
    ...(starterOf(pad, pad.page) === null ? [message('round.needsStarter')] : []),
    ...(count > 0 ? [message('round.needsBuildings', { count })] : []),
  ];
}

interface ChoiceProps {
  readonly label: string;
  readonly choices: readonly string[];
  /** -1 for none yet. */
  readonly chosen: number;
  onChoose(index: number): void;
}

function Choice({ label, choices, chosen, onChoose }: ChoiceProps) {
  return (
    <label>
      <span>{label}</span>
      <select value={chosen} onChange={({ target }) => onChoose(Number(target.value))}>
        {chosen < 0 && <option value={-1}>{say('round.choose')}</option>}
        {range(choices.length).map((index) => (
          <option key={index} value={index}>
            {choices[index]}
          </option>
        ))}
      </select>
    </label>
  );
}

function Summary({ entry, honours }: { entry: Entry; honours: readonly Won[] }) {
  const building = buildingIn(entry);
  const { length: dice } = diceOf(building);
  const { total, bonus } = score(building, siteOf(entry).card, USUAL_OPTIONS);
  return (
    <>
      <div className={styles.picture} aria-hidden="true">
        <Drawing card={null} building={building} frame={frameFor((space) => drawnHeight(null, building, space))} />
      </div>
      {entry.isOnPlan === null ? (
        <p className={styles.detail}>
          <span className={styles.todo}>
            <Icon name="plus" /> {say(dice === 0 ? 'round.enter' : 'round.finish')}
          </span>
        </p>
      ) : (
        <>
          <b role="img" className={styles.total} aria-label={say('round.points', { count: total })}>
            {total}
          </b>
          <p className={styles.detail}>
            {honours.map(({ kind }) => (
              <strong key={kind}>
                <Emblem kind={kind} /> {inWords(nameOf(kind))}{' '}
              </strong>
            ))}
            {bonus > 0 && <span>{say('round.bonus', { bonus })}</span>}
            {dice < DICE_IN_A_BUILDING && <span>{say('round.dice', { count: dice })}</span>}
          </p>
        </>
      )}
    </>
  );
}
