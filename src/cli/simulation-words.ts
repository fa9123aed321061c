/** What `simulate` prints for people. */
import { at } from '#base';
import { letterOf, percent, type RoundRobin, type Simulation } from '#lab';
import { counted, printable } from '#terminal';

export function matchInWords({ games, seed, bots }: Simulation): string[] {
  const rows = bots.map(({ name, winRate, low, high }) => [
    printable(name),
    percent(winRate).padStart(6),
    `(${percent(low)} to ${percent(high)})`,
  ]);
  return [`Wins in ${counted(games, 'game')} from seed ${seed}, with 95% intervals:`, ...inColumns(rows)];
}

/** Best first. */
export function roundRobinInWords({ games, seed, bots }: RoundRobin): string[] {
  const order = [...bots.keys()].sort((a, b) => at(bots, b).rating.value - at(bots, a).rating.value);
  const share = (rate?: number) => (rate === undefined ? '' : percent(rate, 0)).padStart(4);
  const rows = order.map((entry, place) => {
    const { name, rating, winRate, against } = at(bots, entry);
    const interval = `${Math.round(rating.value)} ±${Math.round(rating.high - rating.value)}`;
    return [
      letterOf(place),
      printable(name),
      interval,
      share(winRate),
      ...order.map((other) => share(against[other]?.winRate)),
    ];
  });
  return [
    `Ratings with 95% intervals, and wins against each rival in ${counted(games, 'game')} from seed ${seed}:`,
    ...inColumns([['', 'Bot', 'Rating', ' All', ...order.map((_, place) => letterOf(place).padStart(4))], ...rows]),
  ];
}

function inColumns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => at(row, column).length));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
}
