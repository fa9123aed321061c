/**
 * The builder's grammar, part two: runs of words become phrases. Each stage is one pass from left to right, in the
 * notation of `pattern.ts`, and later stages see earlier phrases under their kind in capitals, such as `STEP`.
 */
import { CELLS, CORNERS, PIECES, type Piece } from '../grid.ts';
import { edgeAt, edgesTouched, halfAt, LAST, lines, onSides, varies } from './geometry.ts';
import {
  type Anchor,
  type Axis,
  anchoredAt,
  type Figure,
  HINTS,
  type Hint,
  only,
  PAUSE,
  type Phrase,
  RELATIONS,
  type Relation,
  SIGNALS,
  type Signal,
  type Step,
} from './meaning.ts';

type Way = Pick<Step, 'axis' | 'sign'>;

/** What a rule matched, sorted by class. */
export interface Match {
  readonly senses: readonly string[];
  readonly things: readonly (Piece | 'it')[];
  readonly numbers: readonly number[];
  readonly ways: readonly Way[];
  readonly phrases: readonly Phrase[];
  has(tag: string): boolean;
}

/** A rule may decline, with `null`, what its pattern could not rule out. */
export type Production = readonly [pattern: string, build: (match: Match) => readonly Phrase[] | null];

const relation = (name: Relation): Phrase => ({ kind: 'relation', relation: name });
const hint = (name: Hint): Phrase => ({ kind: 'hint', hint: name });
const signal = (name: Signal): Phrase => ({ kind: 'signal', signal: name });
const region = (cells: Extract<Anchor, readonly string[]>): Phrase => ({ kind: 'region', cells });
const subject = (thing?: Piece | 'it'): Phrase => ({
  kind: 'subject',
  pieces: !thing || thing === 'it' ? [] : [thing],
});
const step = (way: Way, count: number | null = null, isWide = false): Phrase => ({
  kind: 'step',
  ...way,
  count,
  isWide,
});
const figure = (shape: Figure['shape'], pieces: Figure['pieces']): Phrase => ({ kind: 'figure', shape, pieces });
const gap = ({ numbers: [empty = 1] }: Match): Phrase => ({ kind: 'distance', steps: empty + 1 });
const more = (match: Match) => (match.has('more') ? [hint('more')] : []);
const anchors = (things: Match['things']) => things.map(anchoredAt);

function steps(match: Match): Phrase[] {
  const compares = ['higher', 'lower', 'further'].some(match.has) && !match.has('side') && !match.has('on');
  const isWide = compares || ['row', 'column', 'line'].some(match.has);
  const count = match.numbers[0] ?? (match.has('row') || match.has('column') ? 1 : null);
  return [...match.ways.map((way) => step(way, count, isWide)), ...more(match)];
}

function sides(match: Match): Phrase[] {
  return match.ways.map((way) => ({ kind: 'side', ...way, isFar: match.has('far') }));
}

/** The nth line from a side. */
function nthLine({ numbers: [nth = 1], has }: Match, { axis, sign }: Way): Phrase[] {
  return [region(lines(axis, sign < 0 === has('last') ? LAST + 1 - nth : nth - 1))];
}

function hour(time: number): Phrase[] {
  const turn = (time / 6) * Math.PI;
  const signs = [Math.sin(turn), -Math.cos(turn)].map((part) => Math.sign(Math.round(part * 10)));
  return signs.flatMap((sign, axis) => (sign === 0 ? [] : step({ axis: axis as Axis, sign })));
}

function moveTo(mover: Piece | 'it' | undefined, ousted: Piece | 'it' = 'it'): Phrase[] {
  return [PAUSE, subject(mover), hint('oust'), relation('where'), anchoredAt(ousted)];
}

const GAPS = [
  'NUMBER empty? UNIT? gap',
  'gap of NUMBER empty? UNIT?',
  'NUMBER empty UNIT?',
  `NUMBER UNIT? >between`,
  'gap',
];

const ITEM = 'PIECE|empty|skip|gap|nothing';
const COMMA = ',|and|later*';

function list({ senses }: Match): Phrase[] {
  const items = senses.filter((sense) => ![',', 'and', 'later'].includes(sense));
  return [{ kind: 'subject', pieces: items.map((item) => PIECES.find((piece) => piece === item) ?? null) }];
}

/** Whatever takes several pieces at once. */
const FIGURES: readonly Production[] = [
  [
    'swap cell? of? THING and|with|,|to? THING',
    ({ things: [one, other = 'it'] }) => [subject(one), signal('swap'), anchoredAt(other)],
  ],
  [
    'THING and|,? THING is? swap cell?',
    ({ things: [one, other = 'it'] }) => [subject(one), signal('swap'), anchoredAt(other)],
  ],
  ['swap cell? with THING', ({ things }) => [signal('swap'), ...anchors(things)]],
  ['replace THING with|by PIECE', ({ things: [ousted, mover] }) => moveTo(mover, ousted)],
  ['PIECE replace THING', ({ things: [mover, ousted] }) => moveTo(mover, ousted)],
  [
    'sandwich THING with|between PIECE and PIECE',
    ({ things: [one, ...rest] }) => [subject(one), figure('between', rest)],
  ],
  ['PIECE and PIECE is? sandwich THING', ({ things }) => [subject(things[2]), figure('between', things.slice(0, 2))]],
  ['sandwich by PIECE and PIECE', ({ things }) => [figure('between', things)]],
  [
    'complete cell|rectangle with|of|by|is* PIECE ,|and* PIECE ,|and* PIECE',
    ({ things }) => [figure('rectangle', things)],
  ],
  ['complete cell|rectangle with? them?', () => [figure('rectangle', [])]],
  ['flip|beyond of THING ,? away? from PIECE', ({ things }) => [figure('beyond', things.toReversed())]],
  ['continue LINE|diagonal of|from? PIECE and|to|,? PIECE', ({ things }) => [figure('beyond', things)]],
  ...GAPS.slice(0, -1).flatMap((opening): Production[] => [
    [`${opening} between it and PIECE`, (match) => [gap(match), ...anchors(match.things.slice(1))]],
    [
      `${opening} between PIECE and PIECE`,
      (match) => [PAUSE, { kind: 'subject', pieces: match.things.filter((thing) => thing !== 'it') }, gap(match)],
    ],
  ]),
  ['halfway on? between|from THING and|to|, THING', ({ things }) => [figure('halfway', things)]],
  ['gap? between THING and|,? THING', ({ things }) => [figure('between', things)]],
  ['halfway between them', () => [figure('halfway', [])]],
  [
    'between NUMBER oclock? and NUMBER oclock?',
    ({ numbers: [one = 0, other = 0] }) => (Math.abs(one - other) === 1 ? hour((one + other) / 2) : null),
  ],
  ['NUMBER oclock', ({ numbers: [time = 0] }) => hour(time)],
  ['<is|on|THING gap between them', () => [figure('between', [])]],
  ...GAPS.map((opening): Production => [`${opening} on|between|them|apart*`, (match) => [gap(match)]]),
  ['skip|apart by|over? NUMBER empty? UNIT|gap?', (match) => [gap(match)]],
  ['between them', () => [figure('between', [])]],
  ['nearest of|to THING of|from THING', ({ things }) => [relation('nearest'), ...anchors(things.slice(0, 1))]],
  ['<knight|diagonal|touch|aligned|LINE|horizontal|vertical with|as THING', ({ things }) => anchors(things)],
  ['of|from|to THING', ({ things }) => anchors(things)],
  ['topic THING', ({ things: [piece] }) => (piece && piece !== 'it' ? [{ kind: 'topic', piece }] : [])],
  ['except PIECE', () => []],
  [`${ITEM} ${COMMA} ${ITEM} ${COMMA} ${ITEM} ${COMMA} ${ITEM} >END|BREAK|on|is|from|WAY|across`, list],
  [`<!PREPOSITION ${ITEM} ${COMMA} ${ITEM} ${COMMA} PIECE >END|.|on`, list],
  [`<, empty|skip|gap ${COMMA} PIECE >END|.`, list],
];

const COUNTER = 'UNIT|more|just|straight|away|back|over*';

/** Directions. The order settles what "left" belongs to, so the particular rules come first. */
const DIRECTIONS: readonly Production[] = [
  // "second from the left", "third row down", "second square"
  ['NTH UNIT? to|on? WAY WAY? >ANCHOR', steps],
  [
    'NTH UNIT? on|over|across|WAY? ,? from far? WAY edge|side|end|corner? >!WAY',
    (match) => nthLine(match, match.ways.at(-1) ?? { axis: 0, sign: -1 }),
  ],
  [
    'NTH UNIT? on|over|across|WAY? ,? from far? WAY >WAY',
    (match) => nthLine(match, match.ways.at(-1) ?? { axis: 0, sign: -1 }),
  ],
  ['NTH row? up >!NUMBER|LINE', (match) => nthLine(match, { axis: 1, sign: 1 })],
  ['NTH cell up >!NUMBER|LINE', (match) => nthLine(match, { axis: 1, sign: 1 })],
  ['NTH top|bottom|lower|higher row', (match) => nthLine(match, match.ways[0] ?? { axis: 1, sign: -1 })],
  ['NTH far WAY LINE|cell?', (match) => nthLine(match, match.ways[0] ?? { axis: 1, sign: -1 })],
  ['NTH last? row|line|cell? down >!NUMBER', (match) => nthLine(match, { axis: 1, sign: -1 })],
  ['NTH last? column|cell? across|over >!NUMBER', (match) => nthLine(match, { axis: 0, sign: -1 })],
  ['NTH? last? row >!ANCHOR|WAY', (match) => (match.senses.length > 1 ? nthLine(match, { axis: 1, sign: -1 }) : null)],
  [
    'NTH? last? column >!ANCHOR|WAY',
    (match) => (match.senses.length > 1 ? nthLine(match, { axis: 0, sign: -1 }) : null),
  ],
  ['NTH last? row >WAY', (match) => nthLine(match, { axis: 1, sign: -1 })],
  ['NTH last? column >WAY', (match) => nthLine(match, { axis: 0, sign: -1 })],
  ['NTH? last cell?', ({ numbers: [nth = 1] }) => [{ kind: 'nth', index: -nth }]],
  ['NTH cell? >!ANCHOR|UNIT|from', ({ numbers: [nth = 1] }) => [{ kind: 'nth', index: nth - 1 }]],

  // "left to right"
  [
    'from? WAY to WAY >!ANCHOR|WAY|LINE|corner',
    ({ ways: [one, other] }) =>
      one && other && one.axis === other.axis && one.sign !== other.sign
        ? [{ kind: 'reading', sign: other.sign }]
        : null,
  ],

  // "two steps north-east", "two to the left", "down 2", "three across"
  [
    `NUMBER ${COUNTER} diagonal? to|on|toward? up|down|top|bottom|higher|lower SIDEWAYS >!NUMBER|LINE|corner`,
    (match) => (match.has('diagonal') ? [relation('diagonal'), ...steps(match)] : steps(match)),
  ],
  [`NUMBER ${COUNTER} to|toward? WAY side? >!edge|corner|half|middle`, steps],
  [`NUMBER UNIT? on WAY side? >ANCHOR`, steps],
  ['NUMBER UNIT|more* across|over', ({ numbers: [count], has }) => [step({ axis: 0, sign: 0 }, count, has('column'))]],
  ['across|over by? NUMBER UNIT?', ({ numbers: [count] }) => [step({ axis: 0, sign: 0 }, count)]],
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
    '<!WAY|middle|inner row|column just|straight|to|on* WAY >ANCHOR|END|BREAK',
    (match) => (match.has('top') || match.has('bottom') ? null : steps(match)),
  ],
  [
    'on|to? far? WAY row|column|line|edge >!ANCHOR',
    ({ ways, has }) => (has('above') || has('below') ? null : ways.map((way) => region(edgeAt(way)))),
  ],
  ['on|to? WAY WAY? half|quarter', ({ ways }) => ways.map((way) => region(halfAt(way)))],
  ['middle|inner row|column', ({ has }) => [region(lines(has('row') ? 1 : 0, 1, 2))]],
  ['<!WAY|to WAY of middle >!UNIT', ({ ways }) => ways.map(({ axis, sign }) => region(lines(axis, sign < 0 ? 1 : 2)))],

  // "on the left side of A", "left and above A", but "on the left", "top left"
  ['on? SIDEWAYS side? of? and on|to? UPRIGHT side? >ANCHOR', steps],
  ['on? UPRIGHT side? of? and on|to? SIDEWAYS side? >ANCHOR', steps],
  ['on? UPRIGHT SIDEWAYS side|corner|diagonal? >ANCHOR', steps],
  [
    'on? SIDEWAYS UPRIGHT side|corner? >ANCHOR',
    (match) => (match.has('on') && (match.has('above') || match.has('below')) ? null : steps(match)),
  ],
  ['on? more? WAY side|edge? >ANCHOR', steps],
  ['toward|near of|to? WAY WAY? side|edge? >!corner|LINE', (match) => [hint('somewhere'), ...steps(match)]],
  ['far? top|bottom|higher|lower far? SIDEWAYS >!row|column|edge', sides],
  ['far? SIDEWAYS top|bottom >!LINE|SIDEWAYS', sides],
  ['on far? up|down SIDEWAYS', sides],
  ['WAY WAY? >corner|middle|inner', (match) => (match.has('above') || match.has('below') ? null : sides(match))],
  [
    'up|down? SIDEWAYS by? NUMBER UNIT|more* >!ANCHOR|from|away',
    (match) => (match.has('up') || match.has('down') ? steps(match) : null),
  ],
  ['<!on|far up|down|left|right|above|below|higher|lower by|more? NUMBER UNIT|more*', steps],
  ['on SIDEWAYS >of', steps],
  ['on far? WAY side|end?', (match) => (match.has('above') || match.has('below') ? null : sides(match))],
  ['far WAY side|end?', sides],
  ['WAY side|end', sides],
  ['top|bottom', sides],
  ['more? WAY', steps],
];

const PLACES: readonly Production[] = [
  ['corner', () => [region(CORNERS)]],
  ['inner', () => [region(CELLS.filter((cell) => edgesTouched(cell) === 0))]],
  ['edge|side', () => [region(CELLS.filter((cell) => edgesTouched(cell) > 0))]],
  [
    'NUMBER UNIT|more* away|apart|on|inward? >END|BREAK|ANCHOR|from|RELATION|nearest|toward|STEP|diagonal|inward|along',
    (match) => [{ kind: 'distance', steps: match.numbers[0] ?? 0 }, ...more(match)],
  ],
  ['<RELATION NUMBER UNIT?', ({ numbers: [far = 0] }) => [{ kind: 'distance', steps: far }]],
  // "The square left of A" is the first such square, where "left of A" could be any.
  ['<!REGION|SIDE|NTH cell is|on|to* >STEP|RELATION', () => [relation('nearest')]],
  ['bit|just on|to|more* >STEP|RELATION|touch', () => [relation('just')]],
  ['<STEP|ANCHOR bit|directly|immediately', () => [relation('just')]],
  ['directly|immediately >across|END|BREAK', ({ has }) => (has('across') ? [] : [relation('just')])],
  ['just|bit', () => []],
  ['across', () => [relation('horizontal')]],
  ['toward', () => [relation('nearest')]],
  ['where >!ANCHOR', () => []],
  ['remove', () => [signal('off')]],
  ['good', () => [signal('yes')]],
  ['later', () => [{ kind: 'break', mark: 'and' }, hint('more')]],
  ['back', () => [signal('undo')]],
  [RELATIONS.join('|'), ({ senses }) => RELATIONS.filter((name) => senses.includes(name)).map(relation)],
];

/** A place as a landmark: "two below the top left corner". */
function placeAsAnchor({ phrases, has }: Match): Phrase[] {
  const regions = only('region', phrases);
  const start = has('middle') ? CELLS.filter((cell) => edgesTouched(cell) === 0) : CELLS;
  const cells = start.filter((cell) => regions.every((part) => part.cells.includes(cell)));
  return [anchoredAt(onSides(cells, only('side', phrases)))];
}

const PLACE_FORMS = ['SIDE SIDE? REGION|middle', 'REGION|middle', 'SIDE SIDE?'];

const LANDMARKS: readonly Production[] = [
  // "Left of the top row" can only be its left end.
  [
    'STEP of REGION',
    ({ phrases }) => {
      const [[way], [line]] = [only('step', phrases), only('region', phrases)];
      if (
        !way ||
        !line ||
        way.count !== null ||
        !varies(way.axis, line.cells) ||
        varies(way.axis === 0 ? 1 : 0, line.cells)
      )
        return null;
      return [{ kind: 'side', axis: way.axis, sign: way.sign, isFar: true }, line];
    },
  ],
  ...PLACE_FORMS.flatMap((place): Production[] => [
    [`from that? ${place}`, placeAsAnchor],
    [`<STEP|RELATION|DISTANCE of that? ${place}`, placeAsAnchor],
    [`<RELATION|PREPOSITION to|with|as? that? ${place}`, placeAsAnchor],
  ]),
];

const SUBJECTS: readonly Production[] = [
  ['PIECE and PIECE', list],
  ['THING', ({ things: [thing] }) => [subject(thing)]],
  ['no|sorry', () => [{ kind: 'break', mark: 'sorry' }]],
  ['and|with', () => [{ kind: 'break', mark: 'and' }]],
  [',|but', () => [PAUSE]],
  ['.', () => [{ kind: 'break', mark: '.' }]],
  [HINTS.join('|'), ({ senses }) => HINTS.filter((name) => senses.includes(name)).map(hint)],
  [SIGNALS.join('|'), ({ senses }) => SIGNALS.filter((name) => senses.includes(name)).map(signal)],
];

export const STAGES: readonly (readonly Production[])[] = [FIGURES, DIRECTIONS, PLACES, LANDMARKS, SUBJECTS];

/** Words that only hold a sentence together. Any other word that is left over is a doubt. */
export const GLUE =
  "is on to of from as by cell step that there them board piece has its 's far next away over too line where start instead inward except same".split(
    ' ',
  );
