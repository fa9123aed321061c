/**
 * Hundreds of tables under 250 kills, and other harms:
 *
 *   npm run build:node && npx tsx bench/faults.ts [--seed S] [--kills N]
 *
 * Four fifths of the kills fall on three processes that share a PostgreSQL, and the rest on one process with SQLite.
 * It exits 1 if a promise is broken.
 */
import { parseArgs } from 'node:util';
import { sum } from '../src/base/lists.ts';
import { findBreaches } from './faults/checks.ts';
import type { Harm } from './faults/cluster.ts';
import { type Plan, runFaults } from './faults/run.ts';

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, kills: { type: 'string', default: '250' } },
});
const kills = Number(values.kills);
const fifth = Math.round(kills / 5);
const tenth = Math.ceil(kills / 10);
const common = { seed: values.seed, tablesAtOnce: 18, thinkMilliseconds: 250, mostSeconds: 120 + 20 * kills };

const PLANS: Plan[] = [
  {
    ...common,
    store: 'PostgreSQL',
    processes: 3,
    harms: { kill: kills - fifth, drain: Math.ceil(tenth / 2), restartDatabase: tenth, dropListeners: tenth },
  },
  { ...common, store: 'SQLite', processes: 1, harms: { kill: fifth, drain: Math.ceil(tenth / 4) } },
];

async function column(plan: Plan): Promise<Record<string, number>> {
  const { matches, counts, suffered, crashes } = await runFaults(plan, (count) => {
    if (count % 10 === 0) console.error(`${plan.store}: ${count} of ${sum(Object.values(plan.harms))} harms`);
  });
  const breaches = findBreaches(matches);
  for (const finding of [...Object.values(breaches).flat(), ...crashes]) {
    console.error(finding);
    process.exitCode = 1;
  }
  const times = (harm: Harm) => suffered.filter((other) => other === harm).length;
  return {
    Processes: plan.processes,
    'Processes killed': times('kill'),
    'Processes drained': times('drain'),
    'Crashes of the database': times('restartDatabase'),
    'Cuts of every LISTEN connection': times('dropListeners'),
    'Sockets cut by their clients': counts.cut,
    'Messages delayed': counts.delay,
    'Messages repeated, at once or much later': counts.repeat + counts.stale,
    Tables: matches.filter(({ number }) => number === 1).length,
    'Tables that were split': matches.filter(({ number }) => number === 2).length,
    Matches: matches.length,
    'Sockets opened': new Set(matches.flatMap(({ witnesses }) => witnesses.flatMap(({ sockets }) => sockets))).size,
    'Moves acknowledged': counts.acknowledged,
    '**Moves lost or doubled**': breaches.exactlyOnce.length,
    '**Results lost or doubled**': breaches.countsOnce.length,
    '**Matches unfinished**': breaches.finishes.length,
    '**Records that do not replay**': breaches.replays.length,
    '**Secrets sent**': breaches.secrets.length,
    '**Processes that failed by themselves**': crashes.length,
  };
}

const columns = await Promise.all(PLANS.map(column));
console.log(`| Seed ${values.seed} | ${PLANS.map(({ store }) => store).join(' | ')} |\n|---|--:|--:|`);
for (const row of Object.keys(columns[0] ?? {})) {
  console.log(`| ${row} | ${columns.map((figures) => figures[row]?.toLocaleString('en')).join(' | ')} |`);
}
