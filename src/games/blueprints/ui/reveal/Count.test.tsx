import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { parseBuilding } from '../../rules/building.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';
import { Count } from './Count.tsx';

const NAMES = ['Ada', 'Ben', 'Cy', 'Di'];
const sites = NAMES.map(() => ({ card: '210/120', building: parseBuilding('. . . / . . .') }));
const won = (seat) => ({ seat, tie: null });

test('the final count is ranked, tie-breaks included, and level players share a place', () => {
  const reveals = [{ sites, awards: { silver: won(1) }, prizes: { geometer: won(3) } }];
  const view = { players: 4, options: USUAL_OPTIONS, reveals };
  const words = renderToStaticMarkup(<Count view={view} names={NAMES} turned={1} winners={[3]} />).replace(
    /<.*?>/g,
    '',
  );
  expect(words.match(/\d(st|nd|rd|th)[A-Z][a-z]+/g)).toEqual(['1stDi', '2ndBen', '3rdAda', '3rdCy']);
});
