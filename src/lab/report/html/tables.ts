import { at, inWords } from '#base';
import { duelLabel } from '../../run/index.ts';
import type { Figure, Finding, Findings } from '../findings.ts';
import { formatAmount, formatDifference, formatInterval, letterOf } from '../format.ts';
import { say } from '../messages/index.ts';
import { colourOf } from './charts.ts';
import type { Child, Make } from './elements.ts';

export function badge(make: Make, variant: number): HTMLElement {
  return make('span', { class: 'lab-badge', style: `background:${colourOf(variant)}` }, letterOf(variant));
}

function table(make: Make, name: string, columns: readonly string[], rows: readonly Child[][]): HTMLElement {
  const head = make('tr', {}, ...columns.map((column) => make('th', { scope: 'col' }, column)));
  const body = rows.map((cells) => make('tr', {}, ...cells));
  // A keyboard must be able to scroll a table that is wider than a phone.
  const frame = { class: 'lab-scroll', tabindex: '0', role: 'group', 'aria-label': name };
  return make('div', frame, make('table', {}, make('thead', {}, head), make('tbody', {}, ...body)));
}

function withInterval(make: Make, figure: Figure, { unit }: Finding): Child[] {
  return [formatAmount(figure.value, unit), make('small', {}, formatInterval(figure, unit))];
}

function verdict(make: Make, { difference }: Figure, { unit }: Finding): Child[] {
  if (!difference) return [];
  const words = difference.withinNoise
    ? say('table.withinNoise')
    : make('strong', {}, difference.value > 0 ? say('table.higher') : say('table.lower'));
  return [words, make('small', {}, formatDifference(difference, unit))];
}

export function figureTable(make: Make, measure: Finding, isCompared: boolean): HTMLElement {
  const rows = measure.figures.flatMap((figure, index) => {
    const value = make('td', {}, ...withInterval(make, figure, measure));
    if (!isCompared) return [[make('th', { scope: 'row' }, figure.label), value]];
    const variant = make('th', { scope: 'row' }, badge(make, figure.variant));
    const row = [variant, value, make('td', {}, ...verdict(make, figure, measure))];
    const isFirst = measure.figures[index - 1]?.label !== figure.label;
    return isFirst ? [[make('th', { colspan: '3' }, figure.label)], row] : [row];
  });
  const columns = isCompared
    ? [say('table.variant'), say('table.value'), say('table.difference')]
    : [say('table.figure'), say('table.value')];
  return table(make, measure.title, columns, rows);
}

/** One variant's table of bot against bot, shaded by how far a cell is from an equal share. */
export function strategyTable(make: Make, measure: Finding, variants: Findings['variants'], variant: number) {
  const { bots, sides, name } = at(variants, variant);
  const cell = (one: string, rest: string) => {
    const figure = measure.figures.find(
      (each) => each.variant === variant && each.label === inWords(duelLabel(one, rest)),
    );
    if (!figure) return make('td', {}, make('small', {}, one === rest ? say('table.itself') : say('table.notPlayed')));
    const edge = figure.value * sides - 1;
    const shade = `color-mix(in srgb, ${colourOf(edge > 0 ? 0 : 1)} ${(100 * Math.min(0.3, Math.abs(edge) / 3)).toFixed(1)}%, transparent)`;
    const compared = figure.difference && make('div', { class: 'lab-verdict' }, ...verdict(make, figure, measure));
    return make('td', { style: `background:${shade}` }, ...withInterval(make, figure, measure), compared);
  };
  const rows = bots.map((one) => [make('th', { scope: 'row' }, one), ...bots.map((rest) => cell(one, rest))]);
  const columns = [say('table.oneOf'), ...bots.map((rest) => say('table.against', { rest }))];
  return table(make, say('table.name', { title: measure.title, name }), columns, rows);
}
