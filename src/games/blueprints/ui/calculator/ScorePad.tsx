import { useState } from 'react';
import { at, range, replaced, tidy } from '#base';
import type { Seat } from '#engine';
import { Button, LinkButton, PlayerName, Question, SeatBadge, Sheet, type ToolProps, useStored } from '#ui';
import { listing } from '../../listing.ts';
import { diceOf } from '../../rules/building.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';
import tool from './Calculator.module.css';
import { Editor } from './Editor.tsx';
import { say } from './messages/index.ts';
import { buildingIn, cardLike, NO_GAME, type Pad, started, withEntry } from './pad.ts';
import { ResultSheet } from './ResultSheet.tsx';
import { RoundSheet } from './RoundSheet.tsx';
import styles from './ScorePad.module.css';

const LONGEST_NAME = 24;

interface PadProps {
  readonly pad: Pad;
  onChange(pad: Pad): void;
}

const namesOn = ({ names }: Pad) =>
  names.map((name, seat) => tidy(name) || say('players.unnamed', { number: seat + 1 }));

/** A whole game. `entry` is the building that is being copied, as `2-1` for the second round's first seat. */
export function ScorePad({ entry, linkTo }: { entry: string | undefined; linkTo: ToolProps['linkTo'] }) {
  const [pad, onChange] = useStored<Pad>('blueprints.calculator.pad', NO_GAME);
  const [round = -1, seat = -1] = entry?.split('-').map((number) => Number(number) - 1) ?? [];
  if (pad.rounds.length === 0) return <Setup {...{ pad, onChange }} />;
  if (pad.rounds[round]?.entries[seat]) return <EntryEditor {...{ pad, onChange, round, seat }} done={linkTo()} />;
  return <Sheets {...{ pad, onChange, linkTo }} />;
}

function Setup({ pad, onChange }: PadProps) {
  const { min, max } = listing.players;
  return (
    <div className={styles.pad}>
      <h2>{say('players.title')}</h2>
      <fieldset className={tool.tabs} aria-label={say('players.howMany')}>
        {range(max + 1)
          .slice(min)
          .map((count) => (
            <Button
              key={count}
              aria-pressed={count === pad.names.length}
              onClick={() => onChange({ ...pad, names: range(count).map((seat) => pad.names[seat] ?? '') })}
            >
              {say('players.count', { count })}
            </Button>
          ))}
      </fieldset>
      <Names {...{ pad, onChange }} />
      <Button kind="main" onClick={() => onChange(started(pad))}>
        {say('players.start')}
      </Button>
    </div>
  );
}

function Names({ pad, onChange }: PadProps) {
  const shown = namesOn(pad);
  return (
    <div className={styles.names}>
      <p>{say('players.help')}</p>
      {range(shown.length).map((seat) => (
        <div key={seat}>
          <SeatBadge seat={seat} name={at(shown, seat)} />
          <input
            aria-label={say('players.unnamed', { number: seat + 1 })}
            placeholder={say('players.unnamed', { number: seat + 1 })}
            autoComplete="off"
            maxLength={LONGEST_NAME}
            value={at(pad.names, seat)}
            onChange={({ target }) => onChange({ ...pad, names: replaced(pad.names, seat, target.value) })}
          />
        </div>
      ))}
    </div>
  );
}

function Sheets({ pad, onChange, linkTo }: PadProps & Pick<ToolProps, 'linkTo'>) {
  const [asking, setAsking] = useState<'names' | 'new' | null>(null);
  const { rounds, page } = pad;
  const names = namesOn(pad);
  return (
    <div className={styles.pad}>
      <fieldset className={styles.pages} aria-label={say('sheet.pages')}>
        {range(rounds.length + 1).map((each) => (
          <Button key={each} kind="quiet" aria-pressed={each === page} onClick={() => onChange({ ...pad, page: each })}>
            {each < rounds.length ? say('sheet.round', { round: each + 1 }) : say('sheet.result')}
          </Button>
        ))}
      </fieldset>
      {page < rounds.length ? (
        <RoundSheet key={page} {...{ pad, names, onChange }} linkTo={(seat) => linkTo(`${page + 1}-${seat + 1}`)} />
      ) : (
        <ResultSheet {...{ pad, names }} />
      )}
      <div className={styles.foot}>
        <Button kind="quiet" icon="sliders" onClick={() => setAsking('names')}>
          {say('players.rename')}
        </Button>
        <Button kind="quiet" icon="plus" onClick={() => setAsking('new')}>
          {say('sheet.new')}
        </Button>
      </div>
      {asking === 'names' && (
        <Sheet title={say('players.rename')} onClose={() => setAsking(null)}>
          <Names {...{ pad, onChange }} />
        </Sheet>
      )}
      {asking === 'new' && (
        <Question
          title={say('sheet.newTitle')}
          warning={say('sheet.newWarning')}
          no={say('sheet.cancel')}
          yes={say('sheet.new')}
          onYes={() => onChange({ ...NO_GAME, names: pad.names })}
          onClose={() => setAsking(null)}
        />
      )}
    </div>
  );
}

/** A building that could match a card is finished only by saying whether it does, so that no bonus is forgotten. */
function EntryEditor({ pad, onChange, round, seat, done }: PadProps & { round: number; seat: Seat; done: string }) {
  const entry = at(at(pad.rounds, round).entries, seat);
  const building = buildingIn(entry);
  const card = cardLike(building);
  const finish = (isOnPlan: boolean) => () =>
    onChange({ ...withEntry(pad, round, seat, { ...entry, isOnPlan }), page: round });
  return (
    <>
      <h2 className={styles.whose}>
        <PlayerName seat={seat} names={namesOn(pad)} /> <small>{say('entry.round', { round: round + 1 })}</small>
      </h2>
      <Editor
        steps={entry.steps}
        card={entry.isOnPlan ? card : null}
        prompt={card ? say('entry.ask') : undefined}
        onSteps={(steps) => onChange(withEntry(pad, round, seat, { steps, isOnPlan: null }))}
      >
        {diceOf(building).length > 0 && (
          <LinkButton kind="main" href={done} onClick={finish(false)}>
            {say(card ? 'entry.offPlan' : 'entry.done')}
          </LinkButton>
        )}
        {card && (
          <LinkButton kind="main" href={done} onClick={finish(true)}>
            {say('entry.onPlan', { bonus: USUAL_OPTIONS.bonus })}
          </LinkButton>
        )}
      </Editor>
    </>
  );
}
