// Seats the bot of big-piles.mjs at a live Borderlords table. Open one in the app, and then:
//   node examples/bots/live.mjs http://localhost:3000/ CODE

import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import bot from './big-piles.mjs';

const [server, code, name = 'Big Piles'] = process.argv.slice(2);
const token = randomUUID();

/** The token and a move's id make each of our requests safe to repeat, so one that gets no answer is sent again. */
async function call(method, path, body, tries = 30) {
  const request = { method, headers: { authorization: `Bearer ${token}` }, body: JSON.stringify(body) };
  const response = await fetch(`${server.replace(/\/$/, '')}/api/${path}`, request).catch(() => null);
  if (response && response.status < 500) {
    const answer = await response.json();
    if (answer.error) throw Object.assign(new Error(answer.error.message), { code: answer.error.code });
    return answer;
  }
  if (tries === 1) throw new Error(`${server} does not answer.`);
  await sleep(1000);
  return call(method, path, body, tries - 1);
}

async function play() {
  if (!code) throw new Error('Give the address of the server and the code of a table.');
  const { id } = await call('GET', `codes/${code}`);
  const { game } = await call('GET', `tables/${id}`);
  if (game !== 'borderlords') throw new Error(`This bot plays borderlords, not ${game}.`);
  await call('POST', `tables/${id}/seats`, { name });
  for (;;) {
    const { status, phase, seat, waitingFor, paused, view, result } = await call('GET', `tables/${id}`);
    if (status === 'over') return console.log(`Scores: ${result.scores.join(', ')}. ${name} had seat ${seat}.`);
    if (waitingFor.includes(seat) && !paused) {
      const move = bot(view, { effort: 1 }, { int: randomInt, fraction: Math.random });
      await call('POST', `tables/${id}/moves`, { id: randomUUID(), phase, move }).catch((error) => {
        if (error.code !== 'late' && error.code !== 'paused') throw error;
      });
    } else await sleep(250);
  }
}

await play().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
