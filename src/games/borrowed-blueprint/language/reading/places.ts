/** The last three stages of productions: the grid's features, those features as landmarks, and what is left. */
import { edgesTouched, middleOf, runsAlong, squaresNamed } from '../meaning/geometry.ts';
import { HINTS, only, PAUSE, type Phrase, RELATIONS, SIGNALS } from '../meaning/phrases.ts';
import { list } from './figures.ts';
import { hint, type Match, more, type Production, region, relation, signal, subject } from './match.ts';

export const PLACES: readonly Production[] = [
  ['corner', ({ size }) => [region(size.corners, 'corner-edge')]],
  [
    'inner',
    ({ size }) => [
      region(
        size.cells.filter((cell) => edgesTouched(cell, size) === 0),
        'middle',
      ),
    ],
  ],
  ['core', ({ size }) => (middleOf(size).length === 4 ? [region(middleOf(size), 'middle')] : null)],
  [
    'edge|side',
    ({ size }) => [
      region(
        size.cells.filter((cell) => edgesTouched(cell, size) > 0),
        'corner-edge',
      ),
    ],
  ],
  [
    'NUMBER UNIT|more* away|apart|on|inward? >END|BREAK|ANCHOR|from|RELATION|near|nearest|toward|STEP|diagonal|inward|along',
    (match) => [{ kind: 'distance', steps: match.numbers[0] ?? 0 }, ...more(match)],
  ],
  ['<RELATION NUMBER UNIT?', ({ numbers: [far = 0] }) => [{ kind: 'distance', steps: far }]],
  ['<ANCHOR NUMBER step >SIDE', ({ numbers: [far = 0] }) => [{ kind: 'distance', steps: far }]],
  // "The square left of A" is the first such square, where "left of A" could be any.
  ['<!REGION|SIDE|NTH cell is|on|to|that* >STEP|RELATION', () => [relation('nearest')]],
  [
    'bit|just on|to|more* >STEP|RELATION|FIGURE|touch|flip',
    ({ has }) => [relation('just'), ...(has('directly') ? [hint('directly')] : [])],
  ],
  ['<STEP|ANCHOR bit|directly|immediately', () => [relation('just')]],
  ['directly|immediately >across|END|BREAK', ({ has }) => (has('across') ? [] : [relation('just')])],
  ['just|bit', () => []],
  ['across', () => [relation('horizontal')]],
  ['next cell|1? >on|RELATION|STEP', () => [relation('nearest')]],
  ['toward|near', () => [relation('nearest')]],
  ['<STEP of? where >ANCHOR', () => []],
  ['where >!ANCHOR', () => []],
  ['<!PIECE there', () => []],
  ['remove', () => [signal('off')]],
  ['good', () => [signal('yes')]],
  ['later', () => [{ kind: 'break', mark: 'and' }, hint('more')]],
  ['back', () => [signal('undo')]],
  [RELATIONS.join('|'), ({ senses }) => RELATIONS.filter((name) => senses.includes(name)).map(relation)],
];

/** A place as a landmark: "two below the top left corner". */
function placeAsAnchor({ phrases, has, size }: Match): Phrase[] {
  const anchor = squaresNamed(phrases, size, has('middle') ? middleOf(size) : size.cells);
  return [{ kind: 'anchor', anchor, phrases: has('middle') ? [...phrases, hint('middle')] : phrases }];
}

const PLACE_FORMS = ['SIDE SIDE? >!ON REGION|middle', 'REGION|middle', 'SIDE SIDE?'];

/** What follows a group says which pieces are in it, and what follows half a figure is its other end. */
function completed(match: Match): Phrase[] | null {
  const [head, ...rest] = match.phrases;
  if (head?.kind === 'group') return [{ ...head, phrases: match.has('middle') ? [...rest, hint('middle')] : rest }];
  const [end] = only('anchor', placeAsAnchor({ ...match, phrases: rest }));
  return head?.kind === 'figure' && head.pieces.length === 1 && end
    ? [{ ...head, pieces: [...head.pieces, end.anchor] }]
    : null;
}

export const LANDMARKS: readonly Production[] = [
  ...PLACE_FORMS.flatMap((place): Production[] => [
    [`FIGURE ${place}`, completed],
    [`GROUP is? on|from ${place}`, completed],
    [`GROUP is? >ON ${place}`, completed],
  ]),
  [
    'GROUP is|to? STEP|RELATION STEP|RELATION? ANCHOR',
    (match) => (only('group', match.phrases)[0]?.count === 1 ? completed(match) : null),
  ],
  // "Left of the top row" can only be its left end.
  [
    'STEP of REGION',
    ({ phrases }) => {
      const [[way], [line]] = [only('step', phrases), only('region', phrases)];
      if (!way || !line || way.count !== null || !runsAlong(way.axis, line.cells)) return null;
      return [{ kind: 'side', axis: way.axis, sign: way.sign, isFar: true }, line];
    },
  ],
  // "Too far right, go back one" has said which way back is.
  [
    'STEP HINT|,|.|and|is|move* ONWARD',
    ({ phrases }) => {
      const [[way], [onward]] = [only('step', phrases), only('onward', phrases)];
      return way?.count === null && onward ? [{ ...way, count: Math.abs(onward.steps) }] : null;
    },
  ],
  ...PLACE_FORMS.flatMap((place): Production[] => [
    [`from that? ${place}`, placeAsAnchor],
    [`<STEP|RELATION|DISTANCE of that? ${place}`, placeAsAnchor],
    [`<RELATION|PREPOSITION <!FARTHEST|STRAIGHT to|with|as that? ${place}`, placeAsAnchor],
    [`<TOUCH|OPPOSITE|NEAREST|DIAGONAL|MIRROR|PREPOSITION that? >!ON ${place}`, placeAsAnchor],
  ]),
];

export const SUBJECTS: readonly Production[] = [
  ['PIECE and PIECE', list],
  ['THING', ({ things: [thing] }) => [subject(thing)]],
  ['no|sorry', () => [{ kind: 'break', mark: 'sorry' }]],
  ['and|with', () => [{ kind: 'break', mark: 'and' }]],
  [',|but', () => [PAUSE]],
  ['.', () => [{ kind: 'break', mark: '.' }]],
  [HINTS.join('|'), ({ senses }) => HINTS.filter((name) => senses.includes(name)).map(hint)],
  [SIGNALS.join('|'), ({ senses }) => SIGNALS.filter((name) => senses.includes(name)).map(signal)],
];

/** Words that only hold a sentence together. Any other word that is left over is a stray. */
export const GLUE =
  "is on to of from as by cell step that board has 's away where start instead together them over far piece".split(' ');
