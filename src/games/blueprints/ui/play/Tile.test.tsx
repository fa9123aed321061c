import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { revealRound } from '../../rules/awards.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';
import { view } from '../../rules/view.ts';
import { position, site } from '../../testing/positions.ts';
import { Tile } from './Tile.tsx';

const SITES = ['210/120 G1 . . / . . .', '210/120 G6 . . / . . .', '210/120 G3 . . / . . .'];

function words(waitingFor, more = {}) {
  const seen = view(position({ sites: SITES, pool: 'R1 R2', ...more }), 'audience');
  const markup = renderToStaticMarkup(<Tile view={seen} names={['Ada', 'Ben', 'Cy']} waitingFor={waitingFor} />);
  return markup.replace(/(<.*?>)+/g, ' ').trim();
}

test('a tile marks whose turn it is, and nobody’s once the match has been ended', () => {
  expect(words([0])).toBe('Ada , to move Ben Cy');
  expect(words([])).toBe('Ada Ben Cy');
});

test('the tile of a finished match ranks its players', () => {
  const reveals = [revealRound(SITES.map(site), ['glass', 'wood'], 0, USUAL_OPTIONS)];
  expect(words([], { reveals, options: { rounds: 1 } })).toBe('1st Ben 3 VP 2nd Cy 2 VP 3rd Ada 0 VP');
});
