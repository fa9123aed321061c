/** The referee's grammar: each kind of slip, in the notation of `pattern.ts` and with the classes of `marks.ts`. */
import type { Refereeing } from '../../tongue/tongue.ts';
import { COORDINATES } from './coordinates.ts';
import { LAYERS, MEASURED, NUMBER_SIGN, STOP } from './marks.ts';

const LABELLED = 'letter|lettered|labelled|labeled|label|marked|headed|heading|header|called|named|call|says|titled';
/** What may stand between "row" and its number. */
const LABEL = `${NUMBER_SIGN}|${LABELLED}|no|n|°|big|.|:|-|_|=|(|um|uh|er|erm|capital`;
/** What may stand between "the row" and a word that brings in its label: "the row that has the number 3". */
const HAVING = 'that|which|is|with|of|under|has|the|a|we|i|you';
/** After one of these, a number or a letter is not the row's name even at the end of a sentence. */
const SOME = 'NTH|same|that|a|an|middle|last|next|other|each|every|per|one|two|three';

/** The ways to name a row or a column that are the same for both. */
function namings(line: string, name: string, crossways: string): string[] {
  return [
    // "row three", "row #2", "column, um, B"
    `<!WHICH|the ${line} ${LABEL}* >!SIZE SMALL|RANK`,
    `<!WHICH|the ${line} ${LABEL}|PAUSE* >!COUNT ${name} >${STOP}`,
    `<!WHICH|the ${line} ${LABEL}* SOUND`,
    `<!${crossways}|${SOME} ${line} ${LABEL}* >!COUNT ${name} >${STOP}|on|row|column|as|near`,
    `${line} >GLUED ${name}`,
    `<above|below|of|from|before|touch|to ${line} >!COUNT PAST-EDGE`,
    // "its row is 3", "the row that says 2", "the row after 2"
    `<START|BREAK|PIECE|ITS ${line} EQUALS ${LABEL}* ${name} >END|.|please|row|column`,
    `${line} ${HAVING}* ${NUMBER_SIGN} ${LABEL}|EQUALS* >!SIZE SMALL`,
    `${line} ${HAVING}* ${LABELLED} ${LABEL}|EQUALS* >!COUNT ${name} >!in`,
    `${line} that|which EQUALS ${name} >END|.`,
    `${line} that|is|just* after|before|above|below|between PLAIN-FIGURE`,
    `${line} that|is|just* after|before one >END|.`,
    // "the number 3 row", "on 3, the row"
    `<the|${NUMBER_SIGN} RANK -? ${line} >!WAY|gap|of`,
    `<AT ${name} ,|like|as|on* the ${line} >${STOP}`,
  ];
}

const ROWS = [
  ...namings('row', 'RANK', 'UPRIGHT'),
  // "in 3 row", "on floor 2", "r3", "line 3"
  `<PLACE >!one RANK =row >${STOP}`,
  `<PLACE floor|storey floor? ${LABEL}* FIGURE`,
  'r >GLUED FIGURE',
  '<PLACE r PAUSE? RANK',
  `<!WHICH|the|straight|diagonal|horizontal|vertical line ${LABEL}* FIGURE`,
  `line ${NUMBER_SIGN} ${LABEL}* FIGURE`,
  `<!WHICH row ${LABEL}* RANK UNIT NUMBER|FILE`,
  `<!UPRIGHT|${SOME} row ${LABEL}* FIGURE >is`,
  '<the row >!one RANK >on',
  `<ITS row|number EQUALS ${LABEL}* RANK >${STOP}`,
  `<OWNER EQUALS RANK >${STOP}`,
  // By the label beside it: "level with the number 3"
  'where it says FIGURE',
  `<the|with|to|by|as|touch ${NUMBER_SIGN} PLAIN-FIGURE >!UNKNOWN`,
  'row|line|aligned|up with the >!one RANK >END|.',
  'with|to|by|touch the >!one RANK on the side',
  `row ${HAVING}* with|has a RANK >!${MEASURED}`,
  "<!WHICH|the row FILE >!is|'s|UNIT|bit|with|up",
];

const COLUMNS = [
  ...namings('column', 'FILE|RANK', 'SIDEWAYS'),
  `<!WHICH|the column ${LABEL}* FILE >!'s|bit|UNIT`,
  `<!WHICH column ${LABEL}* FILE >NUMBER|top|bottom|far`,
  '<the|in|on|of|letter >!a|OWN|NAME FILE -? column >!NUMBER',
  '<the >!OWN|NAME FILE|RANK -? column|line|heading|header|label >!WAY|gap|of',
  `<ITS column|letter EQUALS ${LABEL}* FILE >END|.|and`,
  '<OWNER EQUALS FILE >END|.',
  'where it says FILE',
  'heading|header FILE',
  `<PLACE line|aisle|section|zone|area|strip FILE >${STOP}`,
  // "C goes in B", with the row to follow in another message
  '<PLACE <in|into >!LETTER-A|OWN|sea FILE >END|.',
];

// "box #14", "square sixteen", "the 11th square"
const SQUARES = [
  `cell ${HAVING}* ${NUMBER_SIGN}|${LABELLED} .|:? NUMBER`,
  'cell no .|:? NUMBER',
  '<!NUMBER|a|to|empty|each|every cell :? >!COUNT >!SMALL NUMBER',
  `<!NUMBER|a|to|empty|each|every|WAY|the cell :? >!COUNT NUMBER >${STOP}|is|for|on|CHAT`,
  `<the cell|number >!COUNT|one NUMBER >${STOP}`,
  '<to cell >!COUNT|one NUMBER',
  '<AT|PIECE number|#|index >!COUNT|one NUMBER',
  '<PLACE no . NUMBER',
  `${NUMBER_SIGN} NUMBER >square|box|tile|=cell`,
  '<on number one',
  '<START number|# >!SMALL NUMBER >END',
  '<PLACE <!at|in|PAUSE >!one|tree|GUESS NUMBER >END|.|please',
  '<PLACE <!at >!SMALL NUMBER NUMBER? >END|.|please',
  '<PIECE EQUALS >!SMALL NUMBER >END|.',
  '>!SMALL-NTH NTH cell|one',
];

// Keypads, taps and riddles
const CODES = [
  'NUMBER is|on|of|key|CHAT* keypad|numpad|dialpad|calculator|phone|telephone',
  'keypad|numpad|dialpad|calculator is|on|,|cell|key|CHAT* NUMBER',
  'key >!COUNT NUMBER',
  '<the NUMBER key|button',
  'SIGNAL ,|-? SIGNAL SIGNAL|,|-*',
  'NUMBER|twice SIGNAL',
  'SIGNAL NUMBER|twice step?',
  'NTH|last letter of|on the? alphabet|abc',
  'column is|with|of|that|CHAT* NTH letter',
  'NTH letter column',
  'NTH letter PAUSE|and|the* NTH number',
  'letter after|before FILE',
  'row|column|letter|number that|which? rhymes|sounds with|like WORD',
  'row|column that|which starts|begins with|like CHAT|UNKNOWN',
  'row|column is|number|equals|=|the* number of CHAT|UNKNOWN',
];

const SLIPS: Refereeing['slips'] = [
  ['coordinate', COORDINATES],
  ['row', ROWS],
  ['column', COLUMNS],
  ['square', SQUARES],
  ['code', CODES],
];

/** Ordinals counted from an edge. One counted from a piece, "the second square left of E", is a plain distance. */
const FROM_A_PIECE = 'NTH UNIT|one? to|the|on* WAY|diagonal|away* of|from|to? PIECE|it';

const ORDINALS: readonly string[] = [
  'NTH -? to|from? -? the? last|WAY? -? row|column|line',
  '<!a|one NTH cell|one? on|along|over|across|WAY|,|counting? from|to the? WAY|last|end|edge|corner|far',
  '<!a|one NTH cell',
  '<!a|one >!1st NTH one? across|along|down|up|in|over|last >!NUMBER',
  '<!a|one >!1st NTH one? on|of the? WAY LINE',
  '<LINE|, the? >!1st NTH one? >END|.',
  'penultimate',
  'last but one',
  'next -? to -? last row|column',
];

export const refereeing: Refereeing = {
  marks: LAYERS,
  slips: SLIPS,
  ordinals: ORDINALS,
  distances: [FROM_A_PIECE],
  labels: 'column col row one two three four five six seven eight nine ten eleven twelve'.split(' '),
  letters: ['bee', 'cee', 'see', 'dee'],
  homophones: ['to', 'too', 'for', 'fore', 'won', 'tree', 'free'],
  leads: ['in', 'on', 'at', 'is', 'goes'],
  misheard: [
    // "kolum", "call em", "colon", "collar"; "roe", "rho", "road"
    ['[ck][aou]{1,2}l{1,2} ?h?[aeiou]{0,2}(?:m{1,2}[bn]?e?|nm?|(?<=[ae])r)s?', 'column'],
    ['w?rh?(?:o[aehou]?w?|aw)(?:[ds]e?)?', 'row'],
    ['col[ou]mbia', 'column b'],
  ],
};
