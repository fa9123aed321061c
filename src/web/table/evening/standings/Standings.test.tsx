import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { TableContext } from '../../parts/index.ts';
import { Standings } from './Standings.tsx';

const standings = [
  { person: 2, name: 'Ben', place: 1, formerPlace: 2, points: 133, gained: 100, wins: 0, played: 2 },
  { person: 1, name: 'Ada', place: 2, formerPlace: 1, points: 67, gained: 0, wins: 0, played: 2 },
];

test.each([
  ['before', /^2 Ben .*33 1 Ada .*67$/, '33'],
  ['gains', /^2 Ben .*\+100 33 1 Ada .*67$/, '33'],
  ['after', /^1 Ben .*\+100 133 2 Ada .*67$/, '133'],
])('at the stage "%s", places and totals are of the same moment', (stage, rows, total) => {
  const html = renderToStaticMarkup(
    <TableContext value={{ table: { evening: { standings, heats: [] } } }}>
      <Standings stage={stage} />
    </TableContext>,
  );
  expect(html.replace(/(<[^>]*>)+/g, ' ').trim()).toMatch(rows);
  expect(html).toContain(`aria-label="${total} points"`);
});
