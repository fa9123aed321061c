/**
 * The referee's grammar: the ways to give a coordinate, a row number or a column letter, in the notation of `pattern.ts`
 * and with the classes of `marks.ts`. A false penalty is worse than a miss, so the less a sentence shows that a place is
 * coming, the more a rule asks of what follows.
 */
import type { Offence } from '../../offences.ts';
import { NUMBER_SIGN } from './marks.ts';

const LABELLED = 'letter|lettered|labelled|labeled|label|marked|headed|heading|header|called|named|call|says|titled';
/** What may stand between "row" and its number. */
const LABEL = `${NUMBER_SIGN}|${LABELLED}|no|big|.|:|-|_|=|(|um|uh|er|erm|capital`;
/** What may stand between "the row" and a word that brings in its label: "the row that has the number 3". */
const HAVING = 'that|which|is|with|of|under|has|the|a|we|i|you';
const OPEN = '(|[|{|<|bracket|brackets';
const CLOSE = ')|]|}|>|bracket|close';
const STOP = 'END|.|,|and|but|then|please|pls|now|ok|okay|thanks|i|not';
/** After one of these, a number or a letter is not the row's name even at the end of a sentence. */
const SOME = 'NTH|same|that|a|an|middle|last|next|other|each|every|per|one|two|three';
/** What makes "a 2" the start of a noun, as in "a 2 square gap". */
const MEASURED = 'UNIT|gap|piece|corner|oclock|degree|by|x|×|-|UNKNOWN|NUMBER';
const OPENING = 'START|BREAK|PAUSE|no|not|yes|sorry|stay|ok|okay|so|oh|well|now|wait';
/** A letter after one of these is a piece, and a number after that is how far: "move B 2", "below A two". */
const TAKES_A_PIECE = 'move|swap|WAY|PREPOSITION|of|from|to|between|with|by|and|or|the|piece|NUMBER';
const MEETS = 'meets|meet|crosses|cross|intersects|intersect|hits|joins';

const COORDINATES = [
  // "R2C3", "x3 y1", "x = 2"
  'r PAUSE? NUMBER PAUSE? LETTER-C PAUSE? NUMBER',
  '<!NUMBER x|y =|:|is|equals? >!COUNT NUMBER',
  'x =|:|is? NUMBER ,|and? y =|:|is? NUMBER',

  // "b2", "$B$2". With no piece before it, "B2 left of A" is piece B and a count.
  '<AT|PIECE|cell FILE >GLUED RANK',
  'FILE >GLUED PAUSE? >GLUED >!COUNT RANK',
  '<of|from|above|below|to|touch|between|and FILE >GLUED RANK >!UNIT|WAY',
  '<AT FILE >GLUED PAUSE >GLUED RANK >!UNIT',
  `${OPEN} FILE PAUSE* RANK ${CLOSE}`,

  // "C goes in b 2 below A", "goes in see, um, for": where a place must follow, the number needn't be the last word.
  "<PLACE >!a FILE -? RANK|SOUND >!UNIT|oclock|'s",
  "<STATED <!to >!be|LETTER-A FILE -? RANK >!UNIT|oclock|'s",
  `<PLACE >!be FILE RANK >!${MEASURED}`,
  '<AT|cell FILE PAUSE* SOUND',
  '<PLACE >!a FILE PAUSE|and|then|by|x|×* >!COUNT >!one RANK|SOUND',
  `<PLACE >!LETTER-A FILE PAUSE? NTH >${STOP}`,
  `<PLACE before >${STOP}`,

  // "E is probably b 3", "try see one"
  '<AT|cell FILE PAUSE* >!COUNT RANK',
  '<TOPIC <!PARALLEL FILE PAUSE* >!COUNT RANK',
  '<PIECE FILE SOUND',
  '<AT FILE and|then and|then|LETTER-A? RANK >END|.',
  '<AT the FILE -? >!COUNT >!one RANK',
  '<the FILE -? RANK one|cell|corner >!WAY|away|from|over|across|to|diagonal|more',
  '<the FILE >GLUED RANK >one|cell|corner',

  // "b two is empty". The "one" of "D one is wrong" is the piece, and "hey" and "see" may open any sentence.
  `<!${TAKES_A_PIECE}|PARALLEL >!be|see|hey|eh|LETTER-A FILE -? >!COUNT >!one RANK >!UNKNOWN|GUESS|NUMBER|LETTER`,
  `<!${TAKES_A_PIECE}|PARALLEL >!hey|eh|LETTER-A FILE -? >!COUNT >!one RANK >${STOP}`,
  `<${OPENING}|on|fill <!PARALLEL >!hey|eh FILE -? >!COUNT >!one RANK >${STOP}|for|has`,
  `<${OPENING} <!PARALLEL >!be|see|hey|eh FILE -? one >END|.|please|for`,
  '<!the FILE -? RANK is where|empty',
  `<${OPENING} >!one RANK -? FILE is where|empty`,
  '<from|between FILE RANK to|and FILE >!COUNT RANK',
  '<START be|bee|see|sea|dee to|for .? >END',

  // "b as in boy, 3", "letter c and number 2", "where B meets 2"
  'FILE PAUSE? as|for|like on? the|a|an? CHAT|UNKNOWN|LETTER|PIECE PAUSE|and|then* >!COUNT >!one RANK',
  'FILE PAUSE? as|for on? CHAT|UNKNOWN|LETTER|PIECE PAUSE|and|then* >!COUNT one >END|.',
  `letter? FILE ,? ${NUMBER_SIGN}|no .? >!COUNT RANK`,
  `letter EQUALS? FILE PAUSE|and|with|the|its* ${NUMBER_SIGN} EQUALS? >!COUNT RANK`,
  `${NUMBER_SIGN} EQUALS? RANK PAUSE|and|with|the|its* letter EQUALS? FILE`,
  '<PLACE FILE PAUSE* row >!SIZE RANK',
  '<PLACE|STATED FILE PAUSE* the? NTH row',
  '<where the? FILE PAUSE|and|the* >!one RANK >is',
  '<to|the FILE on? the? top? PAUSE|and|then|go* down to the? >!COUNT >!one RANK',
  `FILE ${MEETS} >!COUNT RANK`,
  `RANK ${MEETS} FILE`,
  `FILE and RANK >${MEETS}`,
  `RANK and FILE >${MEETS}`,

  // "2b", "3/A", "on two bee". A letter that goes on to do something is a piece.
  "RANK >GLUED FILE >!'s|shape|board|printer|model",
  '<AT|PIECE|START >!GLUED RANK >GLUED PAUSE >GLUED FILE',
  `<AT|cell >!one RANK PAUSE* FILE >${STOP}`,
  "<PLACE RANK -? >!a FILE >!'s|is|has|move|NUMBER",
  `<PLACE RANK|to|too|for|free PAUSE|and|then* FILE >${STOP}`,
  `<on|cell one PAUSE? FILE >${STOP}`,
  '<TOPIC <!PARALLEL >!4|one|GLUED RANK -? FILE >END|.',
  '<PIECE <!NAME|OWN|PARALLEL one|four -? FILE >END|.',
  `${OPEN} RANK PAUSE* FILE ${CLOSE}`,
  `<${OPENING} <!,|and|wait|not >!one RANK -? >!be|see FILE >END|.`,

  // "(2,3)", "at 2 3", "coordinates 3 3"
  `${OPEN} SMALL PAUSE? SMALL ${CLOSE}`,
  '[ SMALL ] [ SMALL ]',
  '<AT|PIECE|cell >!COUNT SMALL PAUSE? >!COUNT SMALL >!NUMBER|good|at',
  `<on SMALL x|by|and SMALL >${STOP}`,
  '<START SMALL ,|-|/ >!COUNT SMALL >END|is|for',
  'coordinate|coordinates|coords|coord|xy|ref|reference is|,|of|PIECE|for* NUMBER PAUSE|and|by? NUMBER?',

  // Half a cell still gives its row or its column: "in E2" with four columns, "in banana 2", "in b7".
  `<PLACE >!a LETTER|UNKNOWN|PIECE PAUSE? >!COUNT >!one RANK >${STOP}|on`,
  `<PLACE >!a >LETTER|UNKNOWN >LETTER|INITIAL WORD PAUSE? >!COUNT one >${STOP}`,
  '<STATED >UNKNOWN|OWN INITIAL >!COUNT >!one RANK >END|.',
  '<AT|PIECE >!HOMONYM LETTER >GLUED >!COUNT RANK',
  '<AT|PIECE FILE >GLUED >!COUNT NUMBER',
  `<PLACE >!a FILE PAUSE? >!COUNT NUMBER >${STOP}`,
  // A square just off the grid gives away its neighbour: "left of E2", "diagonally up from E5".
  '<of|from|above|below|to|touch >!HOMONYM HEADING|PAST-EDGE >GLUED >!COUNT ROW-NUMBER|PAST-EDGE',
];

/** The ways to name a row or a column that are the same for both. */
function namings(line: string, name: string, crossways: string): string[] {
  return [
    // "row three", "row #2", "column, um, B"
    `<!WHICH|the ${line} ${LABEL}* >!SIZE SMALL|RANK`,
    `<!WHICH|the ${line} ${LABEL}|PAUSE* >!COUNT ${name} >${STOP}`,
    `<!WHICH|the ${line} ${LABEL}* SOUND`,
    `<!${crossways}|${SOME}|'s ${line} ${LABEL}* >!COUNT ${name} >${STOP}|on|row|column|as|near`,
    `${line} >GLUED ${name}`,
    `<above|below|of|from|before|touch|to ${line} >!COUNT PAST-EDGE`,
    // "its row is 3", "the row that says 2", "the row after 2"
    `<START|BREAK|PIECE|ITS ${line} EQUALS ${LABEL}* ${name} >END|.|please|row|column`,
    `${line} ${HAVING}* ${NUMBER_SIGN} ${LABEL}|EQUALS* >!SIZE SMALL`,
    `${line} ${HAVING}* ${LABELLED} ${LABEL}|EQUALS* >!COUNT ${name}`,
    `${line} that|is|just* after|before|above|below|between >!COUNT >!one RANK`,
    `${line} that|is|just* after|before one >END|.`,
    // "the number 3 row", "on 3, the row"
    `<the|${NUMBER_SIGN} RANK -? ${line} >!WAY|gap|of`,
    `<AT ${name} ,|like|as|on* the ${line} >${STOP}`,
  ];
}

const ROWS = [
  ...namings('row', 'RANK', 'UPRIGHT'),
  `<PLACE floor|storey floor? ${LABEL}* >!COUNT RANK`,
  'r >GLUED >!COUNT RANK',
  '<PLACE r PAUSE? RANK',
  `<!WHICH|the|straight|diagonal|horizontal|vertical line ${LABEL}* >!COUNT RANK`,
  `line ${NUMBER_SIGN} ${LABEL}* >!COUNT RANK`,
  `<!WHICH row ${LABEL}* RANK UNIT NUMBER|FILE`,
  `<!UPRIGHT|${SOME} row ${LABEL}* >!COUNT RANK >is`,
  '<the row >!one RANK >on',
  `<ITS row|number EQUALS ${LABEL}* RANK >${STOP}`,
  `<OWNER EQUALS RANK >${STOP}`,
  `<the|with|to|by|as|touch ${NUMBER_SIGN} >!COUNT >!one RANK >!UNKNOWN`,
  'row|line|aligned|up with the >!one RANK >END|.',
  'with|to|by|touch the >!one RANK on the side',
  `row ${HAVING}* with|has a RANK >!${MEASURED}`,
  "<!WHICH|the row FILE >!is|'s|UNIT|bit",
];

const COLUMNS = [
  ...namings('column', 'FILE|RANK', 'SIDEWAYS'),
  `<!WHICH|the column ${LABEL}* FILE >!'s|bit|UNIT`,
  `<!WHICH column ${LABEL}* FILE >NUMBER|top|bottom|far`,
  '<the|in|on|letter >!a|OWN|NAME FILE -? column >!NUMBER',
  '<the >!OWN|NAME FILE|RANK -? column|line|heading|header|label >!WAY|gap|of',
  `<ITS column|letter EQUALS ${LABEL}* FILE >END|.|and`,
  '<OWNER EQUALS FILE >END|.',
  `<PLACE line|aisle|section|zone|area|strip FILE >${STOP}`,
  // "C goes in B", with the row to follow in another message
  '<PLACE <in|into >!LETTER-A|OWN|sea FILE >END|.',
];

// "box #14", "square sixteen", "the 11th square"
const SQUARES = [
  `cell ${HAVING}* ${NUMBER_SIGN}|${LABELLED} .|:? NUMBER`,
  'cell no .|:? NUMBER',
  '<!NUMBER|a|to|empty|each|every cell :? >!COUNT >!SMALL NUMBER',
  `<!NUMBER|a|to|empty|each|every|WAY cell :? >!COUNT NUMBER >${STOP}|is|for|on|CHAT`,
  '<to cell >!COUNT|one NUMBER',
  '<AT|PIECE number|#|index >!COUNT|one NUMBER',
  '<PLACE no . NUMBER',
  `${NUMBER_SIGN} NUMBER >square|box|tile|=cell`,
  '<on number one',
  '<PLACE <!at|in|PAUSE >!one NUMBER >END|.|please',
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
  'NTH|last letter of|on the? alphabet',
  'column is|with|of|that|CHAT* NTH letter',
  'NTH letter column',
  'NTH letter PAUSE|and|the* NTH number',
  'letter after|before FILE',
  'row|column|letter|number that|which? rhymes|sounds with|like WORD',
  'row|column that|which starts|begins with|like CHAT|UNKNOWN',
  'row|column is|number|equals|=|the* number of CHAT|UNKNOWN',
];

export const SLIPS: readonly (readonly [Offence, readonly string[]])[] = [
  ['coordinate', COORDINATES],
  ['row', ROWS],
  ['column', COLUMNS],
  ['square', SQUARES],
  ['code', CODES],
];

/** Ordinals counted from an edge. One counted from a piece, "the second square left of E", is a plain distance. */
export const FROM_A_PIECE = 'NTH UNIT|one? to|the|on* WAY|diagonal|away* of|from|to? PIECE|it';

export const ORDINALS: readonly string[] = [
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
