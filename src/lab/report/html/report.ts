/** The report as elements. It takes its `document`, so the app's page and the file that the command writes are one. */

import { allOf, at, inWords, sentences } from '#base';
import { STRATEGIES } from '../../run/index.ts';
import type { Finding, Findings } from '../findings.ts';
import { gistOf } from '../gist.ts';
import { playLink, printLink } from '../links.ts';
import { message, say } from '../messages/index.ts';
import { chartOf, labelsOf, MANY_LABELS } from './charts.ts';
import { type Make, makerFor } from './elements.ts';
import { REPORT_STYLES } from './styles.ts';
import { badge, figureTable, strategyTable } from './tables.ts';

export interface ReportTarget {
  readonly document: Document;
  /** Where "Play this variant" leads. */
  readonly appUrl: string;
  /** The game can be printed there. */
  readonly hasKit?: boolean;
}

/** A page that needs no other file and runs no script. */
export function reportPage(findings: Findings, target: ReportTarget): string {
  const make = makerFor(target.document);
  const title = say('report.title', { game: findings.title });
  const head = make(
    'head',
    {},
    make('meta', { charset: 'utf-8' }),
    make('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    make('title', {}, title),
  );
  const main = make('main', { class: 'lab-file' }, make('h1', {}, title), reportOf(findings, target));
  return `<!doctype html>\n${make('html', { lang: 'en' }, head, make('body', {}, main)).outerHTML}\n`;
}

export function reportOf(findings: Findings, target: ReportTarget): HTMLElement {
  const { document } = target;
  const make = makerFor(document);
  const { variants, measures, notes, command } = findings;
  const cards = measures.map((measure) =>
    measure.id === STRATEGIES ? strategyCard(make, measure, findings) : measureCard(make, measure, findings, document),
  );
  return make(
    'div',
    { class: 'lab-report' },
    make('style', {}, REPORT_STYLES),
    make('h2', {}, variants.length > 1 ? say('report.variants') : say('report.games')),
    make('p', {}, method(findings)),
    notes.length > 0 && make('ul', { class: 'lab-notes' }, ...notes.map((note) => make('li', {}, note))),
    make(
      'div',
      { class: 'lab-cards lab-variants' },
      ...variants.map((_, index) => variantCard(make, findings, index, target)),
    ),
    make('h2', {}, say('report.figures')),
    make('p', {}, legend(findings)),
    make('div', {}, variants.length > 1 && key(make, findings), make('div', { class: 'lab-cards' }, ...cards)),
    make('h2', {}, say('report.reproduce')),
    make('pre', {}, command),
  );
}

function method({ variants }: Findings): string {
  if (at(variants, 0).bots.length === 0) return say('method.records');
  const played = variants.filter(({ bots }) => bots.length > 0).length;
  return played < variants.length ? say('method.paper') : say('method.bots', { variants: played });
}

function legend({ variants }: Findings): string {
  const compared = variants.some(({ baseline }) => baseline !== null) ? [message('legend.compared')] : [];
  return inWords(sentences([message('legend.alone'), ...compared]));
}

function key(make: Make, { variants }: Findings): HTMLElement {
  const items = variants.map(({ name }, index) => make('li', {}, badge(make, index), name));
  return make('ul', { class: 'lab-key', 'aria-label': say('report.key') }, ...items);
}

function variantCard(make: Make, findings: Findings, index: number, { appUrl, hasKit }: ReportTarget): HTMLElement {
  const variant = at(findings.variants, index);
  const { name, games, bots } = variant;
  const link = (href: string, words: string, label: string) => make('a', { href, 'aria-label': label }, words);
  const { summary, lines } = gistOf(findings, index);
  const items = lines.map(({ title, label, value, detail }) =>
    make(
      'li',
      {},
      make('small', {}, title),
      say('variant.figure', { label }),
      make('strong', {}, value),
      ' ',
      make('span', {}, detail),
    ),
  );
  return make(
    'section',
    { class: 'lab-card' },
    make('h3', {}, findings.variants.length > 1 && badge(make, index), name),
    make('p', {}, say('variant.games', { games, hasBots: bots.length > 0, bots: allOf(bots), summary })),
    items.length > 0 && make('ul', { class: 'lab-gist' }, ...items),
    make(
      'div',
      { class: 'lab-ways' },
      link(playLink(appUrl, findings.game, variant), say('variant.play'), say('variant.playNamed', { name })),
      hasKit &&
        link(printLink(appUrl, findings.game, variant), say('variant.print'), say('variant.printNamed', { name })),
    ),
  );
}

function measureCard(make: Make, measure: Finding, { variants }: Findings, document: Document): HTMLElement {
  const labels = labelsOf(measure).length;
  const caution =
    labels > MANY_LABELS ? [message('measure.caution', { labels, misleading: Math.round(labels / 20) })] : [];
  const summary = make('summary', {}, say('report.details'));
  return make(
    'section',
    { class: 'lab-card' },
    make('h3', {}, measure.title),
    make('p', {}, inWords(sentences([measure.description, ...caution]))),
    chartOf(measure, variants, document),
    make('details', {}, summary, figureTable(make, measure, variants.length > 1)),
  );
}

function strategyCard(make: Make, measure: Finding, { variants }: Findings): HTMLElement {
  const tables = variants.flatMap(({ name, bots }, index) =>
    bots.length > 1
      ? [variants.length > 1 && make('h4', {}, badge(make, index), name), strategyTable(make, measure, variants, index)]
      : [],
  );
  const description = inWords(sentences([measure.description, message('measure.shades')]));
  return make(
    'section',
    { class: 'lab-card lab-wide' },
    make('h3', {}, measure.title),
    make('p', {}, description),
    ...tables,
  );
}
