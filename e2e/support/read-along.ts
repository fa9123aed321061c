import { gather } from './group.ts';

const PUPILS = ['Ada', 'Benedikta', 'Cy', 'Dimitrios'];

/** Two pairs who type, and "Teacher", who reads along. In the first round, Cy has put one piece right for Ada, and one wrong. */
export async function readAlongClass(server) {
  const options = {
    talk: 'typed',
    readSeconds: null,
    buildSeconds: null,
    teams: [
      [0, 2],
      [1, 3],
    ],
  };
  const group = await gather(server, 'borrowed-blueprint', ['Teacher', ...PUPILS], {
    options,
    hostSits: false,
    isStarted: false,
  });
  await group.act('Teacher', { type: 'configure', readAlong: true });
  await group.act('Teacher', { type: 'register', names: [...PUPILS, 'Evi'] });
  await group.act('Teacher', { type: 'start' });
  await group.goOn();
  const { card } = (await group.see('Ada')).view.mine;
  await group.move('Ada', { type: 'say', text: 'A goes in the top left corner' });
  await group.move('Cy', { type: 'move', piece: 'A', cell: card.cells.A });
  await group.move('Cy', { type: 'move', piece: 'B', cell: card.cells.C });
  return { group, card };
}
