/** The first stage of productions: whatever takes several pieces at once, and the landmarks. */

import { LETTERS, type Piece } from '../../cards/grid.ts';
import { waysAt } from '../meaning/geometry.ts';
import { anchoredAt, type Figure, PAUSE, type Phrase } from '../meaning/phrases.ts';
import {
  anchors,
  figure,
  gap,
  group,
  hint,
  type Match,
  type Production,
  relation,
  signal,
  step,
  subject,
} from './match.ts';

function moveTo(mover: Piece | 'it' | undefined, ousted: Piece | 'it' = 'it'): Phrase[] {
  return [PAUSE, subject(mover), hint('oust'), relation('where'), anchoredAt(ousted)];
}

const swap = ({ things: [one, other = 'it'] }: Match) => [subject(one), signal('swap'), anchoredAt(other)];

const spare = ({ things }: Match): Phrase[] => [{ kind: 'spared', pieces: things.filter((thing) => thing !== 'it') }];

const GAPS = [
  'NUMBER empty? UNIT? gap',
  'gap of NUMBER empty? UNIT?',
  'NUMBER empty UNIT?',
  `NUMBER UNIT? >between`,
  'gap',
];

const ITEM = 'PIECE|empty|skip|gap|nothing';
const COMMA = ',|and|later*';

export function list({ senses }: Match): Phrase[] | null {
  const items = senses.filter((sense) => ![',', 'and', 'later', '1', 'cell'].includes(sense));
  const pieces = items.map((item) => LETTERS.find((piece) => piece === item) ?? null);
  const repeats = pieces.some((piece, index) => piece && pieces.indexOf(piece) < index);
  return repeats ? null : [{ kind: 'subject', pieces }];
}

/** A figure of the pieces named, or of "them" if none is. */
const shaped = (shape: Figure['shape']) => (match: Match) => [figure(shape, match.things)];

const hour = (time: number) => waysAt(time).map((way) => step(way));

export const FIGURES: readonly Production[] = [
  // "A, empty, B, empty"
  ['<!PREPOSITION|of|from|to|swap|between|and|with PIECE ,? PIECE ,? and PIECE >is|all|off|move|WAY', list],
  ...[6, 5, 4].map(
    (length): Production => [`${Array(length).fill(ITEM).join(` ${COMMA} `)} >END|BREAK|on|is|from|WAY|across`, list],
  ),
  [`<!PREPOSITION ${ITEM} ,|later* ${ITEM} ${COMMA} ${ITEM} >END|.|on|is|from|off`, list],
  [`<, empty|skip|gap ${COMMA} PIECE >END|.`, list],
  [`<!PREPOSITION|of|from|to PIECE ${COMMA} 1? gap|empty cell? ${COMMA} PIECE >END|BREAK|WAY|from`, list],

  // Swaps
  ['swap cell? of? THING and|with|,|to? THING', swap],
  ['THING and|,? THING is? swap cell?', swap],
  ['swap cell? with THING', ({ things }) => [signal('swap'), ...anchors(things)]],
  ['them is? swap cell?', () => [signal('swap')]],
  ['swap them', () => [signal('swap')]],
  ['replace THING with|by PIECE', ({ things: [ousted, mover] }) => moveTo(mover, ousted)],
  ['PIECE replace THING', ({ things: [mover, ousted] }) => moveTo(mover, ousted)],

  // Shapes and gaps
  [
    'sandwich THING with|between PIECE and PIECE',
    ({ things: [one, ...rest] }) => [subject(one), relation('touch'), figure('between', rest)],
  ],
  ['PIECE and PIECE is? sandwich THING', ({ things }) => [subject(things[2]), figure('between', things.slice(0, 2))]],
  ['complete cell|rectangle with|of|by|is* PIECE ,|and* PIECE ,|and* PIECE', shaped('rectangle')],
  ['complete cell|rectangle with? them?', shaped('rectangle')],
  ['flip|beyond of THING ,? away? from|to|as|of PIECE', ({ things }) => [figure('beyond', things.toReversed())]],
  ['continue on? LINE|diagonal? of|from? PIECE and|to|through|,? PIECE', shaped('beyond')],
  ...GAPS.slice(0, -1).flatMap((opening): Production[] => [
    [`${opening} between it and PIECE`, (match) => [gap(match), ...anchors(match.things.slice(1))]],
    [
      `${opening} between PIECE and PIECE`,
      (match) => [PAUSE, { kind: 'subject', pieces: match.things.filter((thing) => thing !== 'it') }, gap(match)],
    ],
  ]),
  ['halfway on? between|from THING and|to|from|, THING', shaped('halfway')],
  ['gap? between THING and|,|from? THING', shaped('between')],
  ['halfway on? between|from THING and|to on? >far|WAY|middle|corner', shaped('halfway')],
  ['between THING and >WAY|middle|corner|edge', shaped('between')],
  ['halfway between them', shaped('halfway')],
  [
    'between NUMBER oclock? and NUMBER oclock?',
    ({ numbers: [one = 0, other = 0] }) => (Math.abs(one - other) === 1 ? hour((one + other) / 2) : null),
  ],
  ['NUMBER oclock', ({ numbers: [time = 0] }) => hour(time)],
  ['<is|on|THING gap between them', shaped('between')],
  ...GAPS.map((opening): Production => [`${opening} on|between|them|apart*`, (match) => [gap(match)]]),
  ['skip|apart by|over? NUMBER empty? UNIT|gap?', (match) => [gap(match)]],
  ['between them', shaped('between')],

  // Landmarks
  [
    'NUMBER UNIT? nearest|toward of|to? PIECE',
    ({ numbers: [count = 1], things }) => [{ kind: 'onward', steps: -count }, ...anchors(things)],
  ],
  [
    'NUMBER UNIT? more away? from PIECE',
    ({ numbers: [count = 1], things }) => [{ kind: 'onward', steps: count }, ...anchors(things)],
  ],
  [
    'of|from|to? outermost NUMBER WAY',
    ({ numbers: [count = 1], ways, senses }) =>
      ways.map((way) => group(count, senses[0] !== 'outermost', [{ kind: 'side', ...way, isFar: true }])),
  ],
  ['of|from selected 1', () => [group(1, true)]],
  ['selected NUMBER', ({ numbers: [count = 1] }) => [group(count, false)]],
  ['group', () => [group(null, false)]],
  ['with|as THING >horizontal|vertical|across', ({ things }) => anchors(things)],
  ['nearest of|to THING of|from THING', ({ things }) => [relation('nearest'), ...anchors(things.slice(0, 1))]],
  ['<knight|diagonal|touch|aligned|LINE|horizontal|vertical with|as THING', ({ things }) => anchors(things)],
  ['of|from|to THING', ({ things }) => anchors(things)],
  ['<is PIECE >END|.|,', ({ things: [piece] }) => [subject(piece), hint('there')]],
  ['topic THING', ({ things: [piece] }) => (piece && piece !== 'it' ? [{ kind: 'topic', piece }] : [])],
  ['except PIECE ,|and? PIECE? and PIECE >END|.|,|off|WAY|NUMBER', spare],
  ['except PIECE', spare],
];
