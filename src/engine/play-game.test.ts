import { expect, test } from 'vitest';
import { guess } from '../table/testing/guess.ts';
import { playGame } from './play-game.ts';
import { replay } from './record.ts';

const alwaysTwo = ({ stage }) => (stage === 'wave' ? { type: 'ready' } : { type: stage, number: 2 });

test('a level and a bot of your own play a game that replays', () => {
  const { record, states } = playGame(guess, { bots: ['random', alwaysTwo], options: { seconds: 5 } });
  expect(record.options).toEqual({ seconds: 5, revealSeconds: 0 });
  expect(record.events).toContainEqual({ by: 1, type: 'hide', number: 2 });
  expect(replay([guess], record).states).toEqual(states);
  expect(guess.result(states.at(-1)).over).toBe(true);
});

test('the seed decides the game', () => {
  const events = (seed) => playGame(guess, { bots: ['random', 'random', 'random', 'random'], seed }).record.events;
  expect(events(1)).toEqual(events(1));
  expect(events(1)).not.toEqual(events(2));
});

test.each([
  [{ bots: ['random'] }, 'Guess is for 2 to 4 players, not 1.'],
  [{ bots: ['random', 'wise'] }, 'Guess has no bot called "wise".'],
  [{ bots: ['random', 'random'], options: { seconds: 'ten' } }, 'options: "seconds" can\'t be "ten"'],
])('%j is refused', (setup, message) => {
  expect(() => playGame(guess, setup)).toThrow(message);
});

const waving = (move) => (view) => (view.stage === 'wave' ? move : alwaysTwo(view));

test.each([
  ["a host's move", { hostMoves: ['wave'] }, waving({ type: 'wave' }), 'Only a host may "wave".'],
  ['a move for another seat', {}, waving({ type: 'wave', by: 0 }), 'A move has no "by"'],
  ["the clock's event", {}, waving({ type: 'bell' }), '"type" can\'t be "bell"'],
  ['a malformed move', {}, () => ({ type: 'hide', number: 9 }), '"number" can\'t be 9'],
  ['"ready" with more in it', {}, waving({ type: 'ready', seat: 0 }), 'Unrecognized key: "seat"'],
  ['"ready" in a sealed phase', {}, () => ({ type: 'ready' }), 'The table is waiting for its move'],
  [
    '"ready" in a turn',
    {},
    (view) => (view.stage === 'guess' ? { type: 'ready' } : alwaysTwo(view)),
    'The table is waiting',
  ],
  ['a pass in a turn', {}, (view) => (view.stage === 'guess' ? null : alwaysTwo(view)), 'It returned null'],
])('a bot of your own may not play %s', (_, rules, bot, cause) => {
  const play = () => playGame({ ...guess, ...rules }, { bots: ['random', bot] });
  expect(play).toThrow(`The bot in seat 1 made an illegal move: ${cause}`);
});

test('nor change the game through its view', () => {
  const meddler = (view) => {
    view.guesses.length = 0;
    return alwaysTwo(view);
  };
  expect(playGame(guess, { bots: [meddler, meddler] }).states.at(-1).guesses).toHaveLength(2);
});

test('nor move after the last "ready"', () => {
  const next = (state) => ({ ...guess.next(state), ...(guess.next(state).mode === 'open' && { awaits: [0] }) });
  const { states } = playGame({ ...guess, next }, { bots: ['random', waving({ type: 'wave' })] });
  expect(states.at(-1).waves).toEqual([]);
});

test('nor report what another has just reported', () => {
  const once = (view) => waving({ type: view.waves.length < 2 ? 'wave' : 'ready' })(view);
  const { states } = playGame({ ...guess, subjectOf: () => 'a wave' }, { bots: [once, once] });
  expect(states.at(-1).waves).toEqual([0, 0]);
});

test('as at a table, a move of the hands takes "ready" back', () => {
  const script = (...types) => {
    const rest = types.map((type) => type && { type });
    return (view) => (view.stage === 'wave' ? (rest.shift() ?? null) : alwaysTwo(view));
  };
  const waves = (handMoves) => {
    const bots = [script('ready', 'wave', 'wave', 'ready'), script('wave', 'ready')];
    return playGame({ ...guess, handMoves }, { bots }).states.at(-1).waves;
  };
  expect(waves([])).toEqual([1, 0]);
  expect(waves(['wave'])).toEqual([1, 0, 0]);
});
