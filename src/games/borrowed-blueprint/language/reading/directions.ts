/** The second stage of productions: directions, counts and ordinals. */
import { at } from '#base';
import { edgeAt, halfAt, lastOn, lineBetween, middleLines } from '../meaning/geometry.ts';
import { kindOfWay, type Phrase, RELATIONS, type Way } from '../meaning/phrases.ts';
import { hint, type Match, more, type Production, region, relation, step } from './match.ts';

const TOP: Way = { axis: 1, sign: -1 };
const BOTTOM: Way = { axis: 1, sign: 1 };
const LEFT: Way = { axis: 0, sign: -1 };
/** Either way. */
const ACROSS: Way = { axis: 0, sign: 0 };

function steps(match: Match): Phrase[] {
  const compares =
    ['higher', 'lower', 'further'].some(match.has) && match.numbers.length === 0 && !['side', 'on'].some(match.has);
  const isWide = compares || ['row', 'column', 'line'].some(match.has);
  const count = match.numbers[0] ?? (match.has('row') || match.has('column') ? 1 : null);
  return [...match.ways.map((way) => step(way, count, isWide)), ...more(match), ...match.phrases];
}

function sides(match: Match): Phrase[] {
  return match.ways.map((way) => ({ kind: 'side', ...way, isFar: match.has('far') }));
}

const isPreposition = ({ has }: Match) => has('above') || has('below');
const diagonalSteps = (match: Match) => [relation('diagonal'), ...steps(match)];

/** The nth line from a side. */
function nthLine({ numbers: [nth = 1], has, size, ways }: Match, { axis, sign }: Way): Phrase[] {
  const line = edgeAt({ axis, sign: has('last') ? -sign : sign }, size, nth - 1);
  const said = has('row') || has('column') ? (['row-column'] as const) : [];
  return [region(line, 'counting', ...said, ...ways.map(kindOfWay))];
}

/** The side is the last one named. Columns are not counted from the top: "the first column, from the top" is read that way. */
function nthFromSide(match: Match): Phrase[] | null {
  const side = match.ways.at(-1) ?? LEFT;
  return match.has(side.axis === 0 ? 'row' : 'column') ? null : nthLine(match, side);
}

/** A row or a column is that of the middle four, if they are being spoken of. An edge is always the grid's. */
function outerLine(match: Match): Phrase[] | null {
  if (isPreposition(match)) return null;
  if (match.has('upper') || match.has('lower')) return sides(match);
  return match.ways.map((way) => {
    const line = region(edgeAt(way, match.size), kindOfWay(way), match.has('edge') ? 'corner-edge' : 'row-column');
    return match.has('edge') ? line : { ...line, side: way };
  });
}

/** Where the middle is a line between squares, "left of the middle" is the column beside it. A true middle is a landmark. */
function besideMidline({ ways: [way], size }: Match): Phrase[] | null {
  const last = way ? lastOn(way.axis, size) : 0;
  return way && last % 2 === 1 ? [region(edgeAt(way, size, (last - 1) / 2), 'middle', kindOfWay(way))] : null;
}

function middleLine({ has, size }: Match): Phrase[] {
  const line = region(middleLines(has('row') ? 1 : 0, size), 'middle', 'row-column');
  return [{ ...line, mirror: has('row') ? 'vertical' : 'horizontal' }];
}

/** One of the two that run from corner to corner of a square grid. It is told by the corner that it starts from. */
function longDiagonal({ ways: [one, other, ...ends], size }: Match): Phrase[] | null {
  const isOpposite = ends.every(({ axis, sign }) =>
    [one, other].some((way) => way?.axis === axis && way.sign !== sign),
  );
  if (!one || !other || one.axis === other.axis || !isOpposite || size.columns !== size.rows) return null;
  const first = one.sign === other.sign ? 0 : 1;
  const cells = lineBetween(at(size.corners, first), at(size.corners, 3 - first), size);
  return [{ ...region(cells, 'diagonal'), mirror: first === 0 ? 'falling' : 'rising' }];
}

const COUNTER = 'UNIT|more|just|straight|away|back|over*';

/** The order settles what "left" belongs to, so the particular rules come first. */
export const DIRECTIONS: readonly Production[] = [
  ['on|over|across? diagonal line|that|is|from* WAY WAY corner? to WAY WAY corner?', longDiagonal],
  ['on|over|across? WAY WAY to WAY WAY diagonal', longDiagonal],

  // "second from the left", "third row down", "second square"
  ['NTH UNIT? to|on|from? WAY WAY? >ANCHOR', steps],
  ['NTH cell on|across? >ANCHOR', ({ numbers: [steps = 1] }) => [{ kind: 'distance', steps }]],
  ['NTH UNIT? on|over|across|WAY? ,? from far? WAY edge|side|end|corner? >!WAY', nthFromSide],
  ['NTH UNIT? on|over|across|WAY? ,? from far? WAY >WAY', nthFromSide],
  ['NTH row|cell? up >!NUMBER|LINE', (match) => nthLine(match, BOTTOM)],
  ['NTH top|bottom|lower|higher row', nthFromSide],
  ['NTH far WAY LINE|cell?', nthFromSide],
  ['NTH last? row|line|cell? down >!NUMBER', (match) => nthLine(match, TOP)],
  ['NTH last? column|cell? across|over >!NUMBER', (match) => nthLine(match, LEFT)],
  ['NTH? last? row >!ANCHOR|WAY', (match) => (match.senses.length > 1 ? nthLine(match, TOP) : null)],
  ['NTH? last? column >!ANCHOR|WAY', (match) => (match.senses.length > 1 ? nthLine(match, LEFT) : null)],
  ['NTH last? row >WAY', (match) => nthLine(match, TOP)],
  ['NTH last? column >WAY', (match) => nthLine(match, LEFT)],
  ['NTH? last cell?', ({ numbers: [nth = 1] }) => [{ kind: 'nth', index: -nth }]],
  ['NTH cell? >!ANCHOR|UNIT|from', ({ numbers: [nth = 1] }) => [{ kind: 'nth', index: nth - 1 }]],

  // "with one square to its right"
  [
    'room NUMBER WAY',
    ({ numbers: [room = 0], ways, size }) =>
      ways.map((way) => region(edgeAt(way, size, room), 'counting', kindOfWay(way))),
  ],

  // "left to right"
  [
    '<REGION|row|column ,? from WAY >,|is|SUBJECT',
    ({ ways }) => ways.map(({ axis, sign }) => ({ kind: 'reading', axis, sign: -sign })),
  ],
  [
    'from? WAY to WAY >!ANCHOR|WAY|LINE|corner',
    ({ ways: [one, other] }) =>
      one && other && one.axis === other.axis && one.sign !== other.sign ? [{ kind: 'reading', ...other }] : null,
  ],

  // "two steps north-east", "two to the left", "down 2", "three across"
  [
    `NUMBER ${COUNTER} diagonal? to|on|toward? up|down|top|bottom|higher|lower SIDEWAYS >!NUMBER|LINE|corner`,
    (match) => (match.has('diagonal') ? diagonalSteps(match) : steps(match)),
  ],
  ['diagonal to|toward? UPRIGHT SIDEWAYS >!corner|LINE|NUMBER|ANCHOR', diagonalSteps],
  // "Two below and left of E" may or may not be two left.
  [
    'NUMBER UNIT? UPRIGHT and SIDEWAYS >ANCHOR|END|.',
    ({ numbers: [count = 1], ways }) => [
      ...(count > 1 ? [hint('somewhere')] : []),
      ...ways.map((way, index) => step(way, index === 0 ? count : null)),
    ],
  ],
  [`NUMBER ${COUNTER} to|toward? WAY side? >!edge|corner|half|middle`, steps],
  ['NUMBER UNIT? on WAY side? >ANCHOR', steps],
  ['NUMBER UNIT|more* across|over', ({ numbers: [count], has }) => [step(ACROSS, count, has('column'))]],
  ['across|over by? NUMBER UNIT?', ({ numbers: [count] }) => [step(ACROSS, count)]],
  ['NUMBER row|column', ({ numbers: [count], has }) => [step({ axis: has('row') ? 1 : 0, sign: 0 }, count, true)]],
  ['NUMBER UNIT? back', ({ numbers: [count = 1] }) => [{ kind: 'onward', steps: -count }]],
  ['back NUMBER UNIT? >!WAY', ({ numbers: [count = 1] }) => [{ kind: 'onward', steps: -count }]],
  ['NUMBER UNIT? more UNIT? >END|BREAK', ({ numbers: [count = 1] }) => [{ kind: 'onward', steps: count }]],

  // "same row", "top row", "left half"
  ['same horizontal? row', () => [relation('horizontal')]],
  ['same vertical? column', () => [relation('vertical')]],
  [
    'same? horizontal|vertical|diagonal line?',
    ({ senses }) => RELATIONS.filter((name) => senses.includes(name)).map(relation),
  ],
  ['same|straight? line >ANCHOR', () => [relation('aligned')]],
  ['same|straight line|edge|side', () => [relation('aligned')]],
  ['row|column >ANCHOR', ({ has }) => [relation(has('row') ? 'horizontal' : 'vertical')]],
  [
    '<!WAY|middle|inner row|column just|straight|to|on* WAY >ANCHOR|END|BREAK|of|top|bottom',
    (match) => (match.has('top') || match.has('bottom') ? null : steps(match)),
  ],
  ['on|to? far? WAY row|column|line|edge >!ANCHOR', outerLine],
  ['on|to? WAY WAY? half|quarter', ({ ways, size }) => ways.map((way) => region(halfAt(way, size), kindOfWay(way)))],
  ['middle|inner row|column', middleLine],
  ['<!WAY|to WAY of middle >!UNIT', besideMidline],

  // "on the left side of A", "left and above A", but "on the left", "top left"
  ['on? WAY side? ANCHOR by NUMBER UNIT?', steps],
  ['<!NUMBER|UNIT on? WAY side? ANCHOR NUMBER UNIT? >and', steps],
  ['on? WAY WAY? cell >ANCHOR', (match) => [relation('nearest'), ...steps(match)]],
  ['on? UPRIGHT SIDEWAYS corner >ANCHOR', (match) => [relation('just'), ...steps(match)]],
  ['on? SIDEWAYS side? of? and on|to? UPRIGHT side? >ANCHOR', steps],
  ['on? UPRIGHT side? of? and on|to? SIDEWAYS side? >ANCHOR', steps],
  ['on? UPRIGHT SIDEWAYS side? >ANCHOR', steps],
  ['on? UPRIGHT SIDEWAYS diagonal >ANCHOR', diagonalSteps],
  [
    'on? SIDEWAYS UPRIGHT side|corner? >ANCHOR',
    (match) => (match.has('on') && isPreposition(match) ? null : steps(match)),
  ],
  ['on? more? WAY side|edge? >ANCHOR', steps],
  ['toward|near of|to? WAY WAY? side|edge? >!corner|LINE|WAY', (match) => [hint('somewhere'), ...steps(match)]],
  ['on? far? top|bottom|higher|lower far? SIDEWAYS >!row|column|edge', sides],
  ['far? SIDEWAYS top|bottom >!LINE|SIDEWAYS', sides],
  ['on far? up|down SIDEWAYS', sides],
  ['WAY WAY? >corner|middle|inner|core', (match) => (isPreposition(match) ? null : sides(match))],
  ['<!NUMBER|UNIT up|down SIDEWAYS by? NUMBER UNIT|more*', steps],
  ['<!on|far up|down|left|right|above|below|higher|lower by|more? NUMBER UNIT|more*', steps],
  ['on SIDEWAYS >of', steps],
  ['<from SIDEWAYS >!ANCHOR', sides],
  ['on far? WAY side|end?', (match) => (isPreposition(match) ? null : sides(match))],
  ['far WAY side|end?', sides],
  ['WAY side|end', sides],
  ['top|bottom', sides],
  ['more? WAY', steps],
];
