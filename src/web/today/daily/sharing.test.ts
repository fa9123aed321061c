import { expect, test } from 'vitest';
import { routeOf } from '../../shell/route.ts';
import { dareLink, readDare } from './dares.ts';
import { linesToShare } from './lines.ts';

const CHALLENGE = { game: 'raft', date: '2026-02-01' };
const read = (link) => readDare(routeOf(link).query);

test.each(['Ada', '', 'Zoë & Li?', 'محمد', '100% #1 🎲', '<b>Bo</b>'])('a link carries the name %j', (name) => {
  const link = dareLink(CHALLENGE, { name, score: 87 });
  expect(routeOf(link).path).toEqual(['today', '2026-02-01', 'raft']);
  for (const pasted of [link, `${link}.`, `${link})!`]) expect(read(pasted)).toEqual({ name, score: 87 });
});

test.each(['', '?by=Ada', '?score=-5', '?score=1e9', '?score=1000', '?score=NaN', '?score=7.5', '?score=%00'])(
  'a link that ends in %j holds no dare',
  (query) => expect(read(`#/today/2026-02-01/raft${query}`)).toBeNull(),
);

test('a name from a link is one short line, and can’t turn the words round it', () => {
  const { name } = read(`#/today/2026-02-01/raft?by=%E2%80%AEAda%0A${'x'.repeat(5000)}&score=3`);
  expect(name).toBe(`Ada ${'x'.repeat(28)}`);
});

const PAR = { logs: 60, rope: 40 };

test.each([
  [{ points: { logs: 50, rope: 49 }, par: PAR }, 1, ['🟩🟩🟩🟩🟩🟩🟩🟩🟩⬜', '99 points (best bot: 100)']],
  [{ points: PAR, par: PAR }, 4, ['🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩', '100 points (best bot: 100)', '🔥 4 days in a row']],
  [{ points: { logs: 1 }, par: { logs: 0 } }, 1, ['🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩⭐', '1 point (best bot: 0)']],
  [{ points: { logs: 5, rope: -9 }, par: PAR }, 1, ['⬜⬜⬜⬜⬜⬜⬜⬜⬜⬜', '0 points (best bot: 100)']],
  [{ points: { logs: 7 }, isLate: true }, 4, ['7 points', 'Played after the day']],
])('the lines for a chat hold totals alone (%#)', (result, streak, lines) => {
  expect(linesToShare('Raft', { ...CHALLENGE, ...result }, streak)).toEqual(['Paravent 32 · Raft', ...lines]);
});
