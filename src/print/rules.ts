/** The one-page rules sheet: a masthead, then a row for each section with its title, its words and its picture. */
import { at, inWords, sum, type Text } from '#base';
import { splitLeft, splitTop } from './geometry.ts';
import { SOFT_INK, tint } from './ink.ts';
import type { Rect, RulesSheet, Sheet } from './kit.ts';
import { topEdge } from './paths.ts';
import type { PdfContext } from './sheet.ts';
import type { Typesetter } from './type.ts';

const MASTHEAD_POINTS = 36;
const BANNER_HEIGHT = 25;
const PICTURE_WIDTH = 44;
const PICTURE_HEIGHT = { roomy: 22, tight: 18 };
const GUTTER = 5;
/** Above and below each section's words. */
const PADDING = { least: 3.2, most: 8 };

const TITLE = { size: 'heading', face: 'display' } as const;
const CREDIT = { size: 'small', colour: SOFT_INK } as const;

/** One way to set the page. */
interface Layout {
  readonly size: number;
  /** 0 for no pictures. */
  readonly pictureHeight: number;
  readonly hasBanner: boolean;
}

export function drawRules(sheet: Sheet, { type, colour }: PdfContext, title: Text, rules: RulesSheet): void {
  const { area } = sheet;
  const [, underTitle] = splitTop(area, sheet.text(title, area, { ...TITLE, colour, size: MASTHEAD_POINTS }), 6);
  const [, underLead] = splitTop(underTitle, sheet.text(rules.lead, underTitle, { size: 'heading' }), GUTTER);
  const creditHeight = type.measure(rules.credit, area.width, CREDIT).height;
  const [body, foot] = splitTop(underLead, underLead.height - creditHeight - 2, 2);
  sheet.text(rules.credit, foot, CREDIT);

  const plan = layoutsFor(type)
    .map((layout) => planFor(type, rules, body, layout))
    .find(({ padding }) => padding >= PADDING.least);
  if (!plan) throw new RangeError(`The rules of ${inWords(title)} are too long for one page.`);

  if (plan.hasBanner) rules.banner?.(sheet, { ...body, height: BANNER_HEIGHT });
  rules.sections.forEach((section, index) => {
    const { heading, words, picture } = at(plan.rows, index);
    sheet.path(topEdge({ ...body, y: words.y - plan.padding }), { stroke: tint(colour, 0.55), width: 0.25 });
    sheet.text(section.title, { ...heading, height: heading.height + plan.padding }, { ...TITLE, colour });
    sheet.text(section.text, words, { size: plan.size });
    if (picture) section.picture?.(sheet, picture);
  });
}

/** From the best: the pictures shrink and go before the type gets smaller. */
function layoutsFor({ points: { body, small } }: Typesetter): Layout[] {
  const layouts = [
    { size: body + 1, pictureHeight: PICTURE_HEIGHT.roomy, hasBanner: true },
    { size: body, pictureHeight: PICTURE_HEIGHT.tight, hasBanner: true },
    { size: body, pictureHeight: PICTURE_HEIGHT.tight, hasBanner: false },
  ];
  for (let size = body; size >= small; size -= 0.5) layouts.push({ size, pictureHeight: 0, hasBanner: false });
  return layouts;
}

/** Where everything would go. The room that is over becomes padding, which is negative if there is too little. */
function planFor(type: Typesetter, { banner, sections }: RulesSheet, body: Rect, layout: Layout) {
  const titleLines = sections.flatMap(({ title }) => type.measure(title, body.width / 4, TITLE).lines);
  const [titles, rest] = splitLeft(body, Math.max(...titleLines.map(({ width }) => width)), GUTTER);
  const [besidePictures, pictures] = splitLeft(rest, rest.width - PICTURE_WIDTH - GUTTER, GUTTER);
  const blocks = sections.map(({ text, picture }) => {
    const pictureHeight = picture ? layout.pictureHeight : 0;
    const column = pictureHeight > 0 ? besidePictures : rest;
    const { height } = type.measure(text, column.width, { size: layout.size });
    return { column, pictureHeight, height: Math.max(height, pictureHeight) };
  });

  const bannerHeight = banner && layout.hasBanner ? BANNER_HEIGHT + GUTTER : 0;
  const heights = blocks.map(({ height }) => height);
  const padding = Math.min((body.height - bannerHeight - sum(heights)) / sections.length / 2, PADDING.most);
  const rows = blocks.map(({ column, pictureHeight, height }, index) => {
    const y = body.y + bannerHeight + sum(heights.slice(0, index)) + (2 * index + 1) * padding;
    const picture = pictureHeight > 0 ? { ...pictures, y, height: pictureHeight } : null;
    return { heading: { ...titles, y, height }, words: { ...column, y, height }, picture };
  });
  return { ...layout, padding, rows };
}
