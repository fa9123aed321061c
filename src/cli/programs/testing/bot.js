/** A program that misbehaves as its first argument says. It notes its process in the file that follows. */
import { appendFileSync, writeSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [habit, notes] = process.argv.slice(2);
if (notes) appendFileSync(notes, `${process.pid}\n`);

const moveFor = ({ view, seed }) =>
  JSON.stringify(
    view.step === 'place'
      ? { type: 'place', meeples: { [Object.keys(view.mat)[seed % 3]]: view.options.meeples } }
      : { type: 'tribute', gifts: { elk: view.mine.hand } },
  );
const print = (text) => process.stdout.write(text);

let asked = 0;
const HABITS = {
  sound: (move) => print(`\r\n${move}\r\n`),
  noisy: (move) => process.stderr.write(asked === 1 ? 'x'.repeat(5_000_000) : '', () => print(`${move}\n`)),
  stubborn: (move) => print(`${move}\n`),
  deaf() {},
  once: (move) => process.stdout.write(`${move}\n`, () => process.exit()),
  chatty: (move) => print(`Thinking…\n${move}\n`),
  counting: (move) => print(`${asked}\n${move}\n`),
  twice: (move) => print(`${move}\n${move}\n`),
  cheat: () => print('{"type":"place","meeples":{"wheat":99}}\n'),
  killed: () => process.kill(process.pid, 'SIGKILL'),
};

if (habit === 'crash') process.exit(3);
if (habit === 'stubborn' || habit === 'deaf') {
  setInterval(() => {}, 1000);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
}
for await (const line of createInterface(process.stdin)) {
  asked++;
  HABITS[habit](moveFor(JSON.parse(line)));
}
if (habit === 'sound') writeSync(2, 'Goodbye.\n');
