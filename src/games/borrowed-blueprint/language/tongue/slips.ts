/**
 * The slips of any tongue that puts a label after its noun, as in "row 3". They are in senses alone. A tongue that uses them
 * gives its words these classes, in its vocabulary or in an earlier layer of marks:
 *
 *     ARTICLE      HESITATION      LABEL: "number", "letter"      LIKE: the "as in" of "B as in Bob"
 *     INTO: the word that leads to a coordinate and to no count   HOMONYM: a letter that is a word where it stands
 *
 * It may add to `COUNT`, `RANK` and the others too. A false penalty is worse than a miss.
 */
import type { Marks, Refereeing } from './tongue.ts';

const STOP = 'END|BREAK|CHAT';
const OPEN = '(|[|{|<';
const CLOSE = ')|]|}|>';
const COUNTED =
  'WAY|UNIT|diagonal|horizontal|vertical|away|across|from|apart|gap|more|oclock|degree|between|toward|near|nearest|back|of|piece|corner|edge|side|knight|touch|bit|empty|middle|too|other|%';
const LABELS = 'LABEL|HESITATION|#|°|:|-|=|(*';

const KINDS: Marks = {
  // A column's letter and a row's number, as in chess
  FILE: ['>!HOMONYM HEADING'],
  RANK: ['ROW-NUMBER'],
  // What may stand between the halves of a coordinate
  PAUSE: ['SIGN|HESITATION'],
  // A number that measures something
  COUNT: [`NUMBER to|on|just|straight|ARTICLE* >${COUNTED}`, 'NUMBER or NUMBER', 'NUMBER ,? NUMBER ,? NUMBER'],
  // After one of these, "row" is already a particular row, and a number or a letter begins something new.
  WHICH: ['NTH|same|last|next|other|its', '<!row|column|LETTER NUMBER'],
};

const ROLES: Marks = {
  // A row's number that counts nothing
  FIGURE: ['>!COUNT RANK'],
  // Any word that may lead to a place
  AT: ['INTO|on|cell|is|:|->|→', '<!touch|near|nearest|opposite|diagonal to', '<AT PAUSE'],
};

export const COMMON_MARKS: readonly Marks[] = [KINDS, ROLES];

/** "b2", "$B$2", "2b", "[b 2]". With no piece before it, "B2 left of A" is piece B and a count. */
const WRITTEN = [
  'FILE >GLUED PAUSE? >GLUED FIGURE',
  '<AT|PIECE FILE >GLUED PAUSE? >GLUED RANK >!cell|step',
  '<START|BREAK FILE >GLUED RANK >is|on|END|BREAK',
  '<of|from|above|below|to|touch|between|and FILE >GLUED RANK >!cell|step|WAY',
  'RANK >GLUED FILE',
  `${OPEN} FILE PAUSE* RANK ${CLOSE}`,
  `${OPEN} RANK PAUSE* FILE ${CLOSE}`,
];

const SAID = [
  '<INTO FILE PAUSE* RANK >!cell|step|bit',
  '<cell FILE -? RANK >!cell|step|bit',
  '<INTO FILE PAUSE|and* FIGURE',
  `<INTO RANK PAUSE|and* FILE >${STOP}|on|to`,
  `<AT|PIECE FILE PAUSE* FIGURE >${STOP}`,
  `<AT|PIECE >!ARTICLE RANK PAUSE? FILE >END|.`,
  `<START|BREAK|no|sorry|CHAT <!ARTICLE FILE -? FIGURE >END|.|is`,
  `>SPOKEN FILE -? FIGURE >${STOP}`,
  '<of|above|below|touch >!CAPITAL FILE -? FIGURE >END|.',
  // "B as in Bob, 3", "letter c and number 2"
  'FILE PAUSE? LIKE ARTICLE|on? WORD PAUSE|and|later|ARTICLE|LABEL* FIGURE',
  'LABEL FILE PAUSE|and|ARTICLE* LABEL RANK',
  'LABEL RANK PAUSE|and|ARTICLE* LABEL FILE',
  '<INTO FILE PAUSE|and|ARTICLE* row|LABEL RANK',
  // Half a cell still gives its row or its column.
  '<INTO|PIECE >!HOMONYM LETTER >GLUED FIGURE',
  `<INTO >INITIAL UNKNOWN PAUSE? FIGURE >${STOP}`,
  '<AT|PIECE FILE >GLUED >!COUNT NUMBER',
  // In numbers: "(2,3)", "x3 y1"
  `${OPEN} SMALL PAUSE? SMALL ${CLOSE}`,
  '<INTO|cell|PIECE|: >!COUNT SMALL PAUSE? >!COUNT SMALL >!NUMBER',
  'x PAUSE? NUMBER PAUSE|and? y PAUSE? NUMBER',
  'x|y = NUMBER',
];

const ROWS = [
  `<!WHICH row ${LABELS} RANK >!cell|step|bit|row|more|gap`,
  `<!WHICH row ${LABELS} RANK cell NUMBER|FILE`,
  `row ARTICLE|that|has|with|of|is|CHAT* LABEL ${LABELS} FIGURE`,
  'row ,|HESITATION|CHAT|ARTICLE* is ARTICLE? FIGURE >END|.',
  '<!WHICH row PAUSE|ARTICLE* FIGURE >END|.',
];

const COLUMNS = [
  `<!WHICH column ${LABELS} FILE`,
  `<!WHICH column ${LABELS} RANK >!cell|step|bit|more|gap`,
  `column ARTICLE|that|has|with|of|is|CHAT* LABEL ${LABELS} FIGURE`,
  'column ,|HESITATION|CHAT|ARTICLE* is ARTICLE? FIGURE >END|.',
  '<!WHICH column PAUSE* FILE >END|.',
];

const SQUARES = [
  `cell LABEL|# ${LABELS} NUMBER`,
  '<!WHICH cell :? >!COUNT|ARTICLE NUMBER',
  `<INTO ARTICLE? >!COUNT|ARTICLE NUMBER >END|.`,
  '>!SMALL-NTH NTH cell',
];

export const COMMON_SLIPS: Refereeing['slips'] = [
  ['coordinate', [...WRITTEN, ...SAID]],
  ['row', ROWS],
  ['column', COLUMNS],
  ['square', SQUARES],
];
