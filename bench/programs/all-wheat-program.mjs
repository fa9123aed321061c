import { createInterface } from 'node:readline';
import allWheat from './all-wheat.mjs';

createInterface(process.stdin).on('line', (line) => {
  process.stdout.write(`${JSON.stringify(allWheat(JSON.parse(line).view))}\n`);
});
