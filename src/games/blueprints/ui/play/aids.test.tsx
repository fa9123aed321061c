import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { HasAids } from '#ui';
import { revealRound } from '../../rules/awards.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';
import { view } from '../../rules/view.ts';
import { die, position, site } from '../../testing/positions.ts';
import { room } from '../room.tsx';

const take = (seat, text, use = 'built') => ({ seat, die: die(text), use });

/** Ben has built two dice, and has had to set one aside. The last of Ada's three has only just gone behind her screen. */
const duel = (bensFirst = 'S6', more = {}) =>
  position({
    sites: ['210/120 W1W2 W3 . / . . .', `330/000 ${bensFirst} G6 . / . . .`],
    pool: 'R1 R2',
    turn: 7,
    takes: [
      ...[take(1, bensFirst), take(0, 'W1'), take(1, 'G6'), take(1, 'R5', 'discarded'), take(0, 'W2')],
      ...[take(1, 'G1', 'set-aside'), take(0, 'W3'), take(0, 'R4', 'discarded')],
    ],
    ...more,
  });

const draw = (Screen, state, viewer, hasAids) =>
  renderToStaticMarkup(
    <HasAids value={hasAids}>
      <Screen view={view(state, viewer)} names={['Ada', 'Ben']} pending={[]} waitingFor={[1]} draft={null} />
    </HasAids>,
  );

/** What a screen reader finds among the dice taken. */
const labels = (markup) =>
  [...markup.match(/aria-label="Dice taken"(.*?)<\/ol>/)[1].matchAll(/aria-label="(.*?)"/g)].map(([, label]) => label);

const HIDDEN = 'A die behind the screen';
const ADAS = ['wood 1', 'wood 2', 'wood 3', 'recycled 4, discarded'];
const BENS_IN_THE_OPEN = ['glass 1, set aside', 'recycled 5, discarded'];

describe.each([
  ['Play', 0, ADAS],
  ['Stage', 'audience', [HIDDEN, HIDDEN, ...ADAS.slice(2)]],
  ['Tile', 'audience', [HIDDEN, HIDDEN, ...ADAS.slice(2)]],
])('%s', (name, viewer, adasInSight) => {
  const Screen = room[name];

  test('with memory aids, lists every die taken', () => {
    expect(labels(draw(Screen, duel(), viewer, true))).toEqual([...ADAS, 'stone 6', 'glass 6', ...BENS_IN_THE_OPEN]);
  });

  test('without them, keeps only the viewer’s own dice, the latest turn’s and those in the open', () => {
    expect(labels(draw(Screen, duel(), viewer, false))).toEqual([...adasInSight, HIDDEN, HIDDEN, ...BENS_IN_THE_OPEN]);
  });

  test('without them, is the same whatever a rival took earlier', () => {
    expect(draw(Screen, duel('S6'), viewer, false)).toBe(draw(Screen, duel('W5'), viewer, false));
  });
});

test.each(['Stage', 'Tile'])('%s shows the backs of honours, and their worth only where scores are open', (name) => {
  const sites = ['210/120 S1S2S3S4S5S5 . . / . . .', '210/120 G1 . . / . . .'].map(site);
  const reveals = [revealRound(sites, ['glass', 'wood'], 0, USUAL_OPTIONS)];
  const shown = (openScores) =>
    draw(room[name], duel('S6', { reveals, options: { openScores } }), 'audience', false).match(
      /\d+ VP|\d[\w ]+, face down/g,
    );
  expect(shown(false)).toEqual(['3 awards and prizes, face down']);
  expect(shown(true)).toEqual(['6 VP', '0 VP']);
});
