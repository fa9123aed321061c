import { type CSSProperties, useEffect, useReducer, useRef, useState } from 'react';
import { at, hash, inWords, type Message, range, secure } from '#base';
import type { Pack } from '#engine';
import {
  Button,
  Countdown,
  classes,
  Icon,
  playCue,
  Question,
  useSecondsUntil,
  useStored,
  useWakeLock,
  wakeSound,
} from '#ui';
import type { Card } from '../../cards/grid.ts';
import { cardName } from '../../cards/names.ts';
import { type BlueprintPack, optionsOfPack, sizeOfPack } from '../../cards/pack.ts';
import { MOST_ROUNDS } from '../../rules/options.ts';
import { teamName } from '../../rules/teams.ts';
import { CardBoard } from '../board/Boards.tsx';
import { shapeOf, sheetOf } from '../board/geometry.ts';
import { InSetting, useSetting } from '../board/InSetting.tsx';
import { message, say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import styles from './Companion.module.css';
import { PaperSheet } from './PaperSheet.tsx';
import {
  CLASSIC_KIT,
  cardOf,
  type Deck,
  FULL_CLOCK,
  isBlank,
  newPaperGame,
  type PaperGame,
  readPaperGame,
  stageAt,
  withRounds,
} from './paper-game.ts';

const STORED_AS = 'borrowed-blueprint.companion';

/** A change that would lose scores, and so is asked about first. */
interface Loss {
  readonly title: Message;
  readonly action: Message;
  change(game: PaperGame): PaperGame;
}

function usePaperGame(deck: Deck, storedAs: string): [PaperGame, (game: PaperGame) => void] {
  const [stored, store] = useStored<unknown>(storedAs, null);
  const [first] = useState(() => newPaperGame(deck, secure));
  const game = readPaperGame(stored, deck);
  // The cards are kept before anything is scored, so that a reload deals no others.
  useEffect(() => {
    if (!game) store(first);
  }, [game, first, store]);
  return [game ?? first, store];
}

/** The card, the clock and the score sheet, for a game on a real table. */
export function Companion(props: { readonly pack?: Pack }) {
  const pack = props.pack as BlueprintPack | undefined;
  const deck = pack ? { size: sizeOfPack(pack), cards: pack.cards } : CLASSIC_KIT;
  // Each kit has a game of its own, so that a look at one loses no scores in another.
  const storedAs = pack ? `${STORED_AS}.${hash(JSON.stringify([pack.name, deck]), 0) >>> 0}` : STORED_AS;
  return (
    <InSetting size={deck.size} names={pack ? optionsOfPack(pack).names : {}}>
      <PaperTable key={storedAs} deck={deck} storedAs={storedAs} />
    </InSetting>
  );
}

function PaperTable({ deck, storedAs }: { deck: Deck; storedAs: string }) {
  const [game, setGame] = usePaperGame(deck, storedAs);
  const [loss, setLoss] = useState<Loss | null>(null);
  const { round, rounds } = game;
  const { card, number } = cardOf(game, round, deck);
  const newGame: Loss = {
    title: message('companion.newGame'),
    action: message('companion.confirm'),
    change: (last) => newPaperGame(deck, secure, last),
  };
  const turnTo = (next: number) => setGame({ ...game, round: next, clock: FULL_CLOCK });

  function removeTeam(): void {
    const team = game.sheet.length - 1;
    const change = (now: PaperGame) => ({ ...now, sheet: now.sheet.toSpliced(team, 1) });
    const title = message('companion.removing', { team: teamName(team) });
    if (isBlank(at(game.sheet, team))) setGame(change(game));
    else setLoss({ title, action: message('companion.remove'), change });
  }

  return (
    <div className={styles.companion}>
      <div className={parts.stack}>
        <header className={styles.round} data-meaning={round}>
          <Button
            icon="back"
            aria-label={say('companion.earlier')}
            disabled={round === 0}
            onClick={() => turnTo(round - 1)}
          />
          <h2 aria-live="polite">{say('roundOf', { round: round + 1, rounds })}</h2>
          <Button
            icon="forward"
            aria-label={say('nextRound')}
            disabled={round + 1 === rounds}
            onClick={() => turnTo(round + 1)}
          />
        </header>
        <Clock clock={game.clock} onChange={(clock) => setGame({ ...game, clock })} />
        <SecretCard key={JSON.stringify(card)} card={card} number={number} />
      </div>
      <div className={parts.stack}>
        <PaperSheet
          sheet={game.sheet}
          round={round}
          rounds={rounds}
          onChange={(sheet) => setGame({ ...game, sheet })}
          onRemoveTeam={removeTeam}
        />
        <select
          aria-label={say('companion.rounds')}
          value={rounds}
          onChange={({ target }) => setGame(withRounds(game, Number(target.value), deck, secure))}
        >
          {range(MOST_ROUNDS).map((index) => (
            <option key={index} value={index + 1}>
              {say('companion.roundCount', { rounds: index + 1 })}
            </option>
          ))}
        </select>
        <Button onClick={() => setLoss(newGame)}>{say('companion.newGame')}</Button>
      </div>
      {loss && (
        <Question
          title={inWords(loss.title)}
          no={say('companion.keep')}
          yes={inWords(loss.action)}
          onYes={() => setGame(loss.change(game))}
          onClose={() => setLoss(null)}
        />
      )}
    </div>
  );
}

/** Face down until asked for, and again after a reload, a new round or a trip to another app. */
function SecretCard({ card, number }: { card: Card; number: number | null }) {
  const { size } = useSetting();
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const hide = () => setShown(false);
    document.addEventListener('visibilitychange', hide);
    return () => document.removeEventListener('visibilitychange', hide);
  }, []);
  return (
    <>
      <div className={styles.card}>
        {isShown ? (
          <CardBoard
            card={card}
            caption={number ? say('companion.namedCard', { number, name: cardName(card) }) : inWords(cardName(card))}
          />
        ) : (
          <p className={styles.back} style={{ '--shape': shapeOf(sheetOf(size)) } as CSSProperties}>
            <span className={parts.scrap}>
              <b>{number ? say('companion.card', { number }) : say('companion.unprinted')}</b>
              <Icon name="lock" /> {say('companion.hidden')}
            </span>
          </p>
        )}
      </div>
      <Button kind="main" onClick={() => setShown(!isShown)}>
        {isShown ? say('companion.hide') : say('companion.show')}
      </Button>
    </>
  );
}

function Clock({ clock, onChange }: { clock: PaperGame['clock']; onChange(clock: PaperGame['clock']): void }) {
  const secondsLeft = useSecondsUntil(clock.endsAt) ?? clock.secondsLeft;
  const { stage, seconds } = stageAt(secondsLeft);
  const isRunning = clock.endsAt !== null && secondsLeft > 0;
  const [mayDim, noteDimming] = useReducer(() => true, false);
  useWakeLock(isRunning, noteDimming);
  const rungFor = useRef(stage);
  useEffect(() => {
    if (stage !== rungFor.current && stage !== 'read') playCue('bell');
    rungFor.current = stage;
  }, [stage]);

  function startOrPause() {
    wakeSound();
    const from = secondsLeft || FULL_CLOCK.secondsLeft;
    onChange({ secondsLeft: from, endsAt: isRunning ? null : Date.now() + from * 1000 });
  }

  return (
    <section className={classes(parts.scrap, styles.clock)} aria-label={say('companion.clock')}>
      <b role="status">{say(`companion.stage.${stage}`)}</b>
      <Countdown seconds={seconds} isRunning={isRunning} />
      <Button
        icon={isRunning ? 'pause' : 'play'}
        aria-label={isRunning ? say('companion.pause') : say('companion.start')}
        onClick={startOrPause}
      />
      <Button icon="undo" aria-label={say('companion.reset')} onClick={() => onChange(FULL_CLOCK)} />
      {mayDim && <p className={parts.soft}>{say('companion.mayDim')}</p>}
    </section>
  );
}
