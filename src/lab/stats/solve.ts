import { at, range } from '#base';

/** Gauss-Jordan elimination. Each row ends with its right-hand side. */
export function solve(equations: readonly (readonly number[])[]): number[] {
  let rows = equations;
  for (const column of range(rows.length)) {
    const rest = rows.slice(column).sort((a, b) => Math.abs(at(b, column)) - Math.abs(at(a, column)));
    const pivot = at(rest, 0).map((entry, _, row) => entry / at(row, column));
    const cleared = (row: readonly number[]) => row.map((entry, index) => entry - at(row, column) * at(pivot, index));
    rows = [...rows.slice(0, column).map(cleared), pivot, ...rest.slice(1).map(cleared)];
  }
  return rows.map((row) => at(row, rows.length));
}
