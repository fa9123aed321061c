/**
 * The referee's grammar: the ways to give a coordinate, a row number or a column letter, in the notation of
 * `pattern.ts`. A false penalty is worse than a miss, so each rule asks for enough context to rule out an honest clue.
 *
 * Besides the vocabulary's classes: `FILE` is a letter from A to D, typed or dictated; `RANK` is a number from 1 to 4;
 * `SIZE` or `COUNT` is a number followed by what it counts, as in "2 left"; `AT` is a word that leads to a place, as in "goes in".
 */
import type { Offence } from '../../offences.ts';

const JOINT = '-|_|#|/|.|:|,|–|—|+|=|\\|dash|hyphen|slash|dot|comma';
const NUMBER_SIGN = 'number|numbered|num|nr|#|№';
const LABELLED = 'letter|lettered|labelled|labeled|label|marked|headed|heading|header|called|named';
const NUMBERED = `${NUMBER_SIGN}|${LABELLED}|no|.|:|-|_|=|(`;
const OPEN = '(|[|{|<';
const CLOSE = ')|]|}|>';
const STOP = 'END|.|,|and|then|please|now|ok';
/** After one of these, "row" is already a particular row, and a number or letter begins something new. */
const WHICH =
  "WAY|NTH|NUMBER|same|that|a|an|middle|last|next|other|each|every|its|own|empty|inner|wrong|good|UNKNOWN|NAME|'s|which|what|all";
/** After one of these, a number or a letter is not the row's name even at the end of a sentence. */
const SOME = 'NTH|same|that|a|an|middle|last|next|other|each|every|per|one|two|three';
const SOUNDS_LIKE_RANK = 'to|too|for|fore|won|tree|free|i|ii|iii|iv';

export const SLIPS: readonly (readonly [Offence, string])[] = [
  // "R2C3", "x3 y1", "x = 2"
  ['coordinate', `r ${JOINT}? NUMBER ${JOINT}? FILE ${JOINT}? NUMBER`],
  ['coordinate', `<!NUMBER x|y =|:|is|equals? >!COUNT NUMBER`],
  ['coordinate', 'x =|:|is? NUMBER ,|and? y =|:|is? NUMBER'],
  ['row', 'r >GLUED >!COUNT RANK'],

  // "b2", "B-2", "$B$2". With no piece before it, "B2 left of A" is piece B and a count, and "as b4" is "as before".
  ['coordinate', `<AT|PIECE|cell FILE >GLUED RANK`],
  ['coordinate', `<in|into|onto >!a FILE ${JOINT}? RANK >!UNIT|oclock`],
  ['coordinate', `<!as|like|than|said FILE >GLUED >!COUNT RANK >!paper|we|you|u`],
  ['coordinate', `FILE >GLUED >!COUNT >!4 RANK`],
  ['coordinate', `<the FILE -? RANK >square|cell|box|spot|space|position|slot|tile|corner`],
  ['coordinate', `letter? FILE ,? ${NUMBER_SIGN}|no .? >!COUNT RANK`],
  ['coordinate', `<of|from|above|below|to|touch|between|and FILE >GLUED RANK >!UNIT|WAY`],
  ['coordinate', `FILE >GLUED -|_|#|/|.|:|,|$|–|\\ >GLUED >!COUNT RANK`],
  ['coordinate', `<AT FILE >GLUED -|_|#|/ >GLUED RANK >!UNIT`],
  ['coordinate', `${OPEN} FILE ${JOINT}? RANK ${CLOSE}`],

  // "b 2", "bee two", "see for"
  ['coordinate', `<AT|PIECE|cell|mean|meant|said|try|its FILE ${JOINT}? >!COUNT RANK`],
  ['coordinate', `<START|BREAK|no|sorry >!be|see|hey|eh FILE -? >!COUNT RANK >${STOP}|for`],
  ['coordinate', '<START|BREAK >!be|see|hey|eh FILE -? >!one RANK >is'],
  ['coordinate', '<AT FILE and|then RANK >END|.'],
  ['coordinate', `<AT|PIECE FILE ${SOUNDS_LIKE_RANK} >${STOP}`],
  ['coordinate', 'FILE as on CHAT|UNKNOWN|LETTER ,? >!COUNT RANK'],
  ['coordinate', 'FILE for CHAT|UNKNOWN|LETTER ,? >!COUNT RANK'],
  ['coordinate', `<in|on|at before >${STOP}`],

  // "2b", "3/A", "on two bee"
  ['coordinate', `RANK >GLUED FILE >!'s|shape|board|printer|model`],
  ['coordinate', `<AT|PIECE|START >!GLUED RANK >GLUED ${JOINT} >GLUED FILE`],
  ['coordinate', `<AT|cell >!one RANK ${JOINT}? FILE >${STOP}`],
  ['coordinate', `<on|cell one ${JOINT}? FILE >${STOP}`],
  ['coordinate', `<PIECE >!GLUED >!4|one RANK ${JOINT}? FILE >END|.`],
  ['coordinate', `${OPEN} RANK ${JOINT}? FILE ${CLOSE}`],
  ['coordinate', '<START >!one RANK -? >!be|see FILE >END'],

  // "(2,3)", "at 2 3", "coordinates 3 3"
  ['coordinate', `${OPEN} SMALL ${JOINT}|;? SMALL ${CLOSE}`],
  ['coordinate', '[ SMALL ] [ SMALL ]'],
  ['coordinate', `<AT|PIECE|cell|its >!COUNT SMALL ${JOINT}|;? >!COUNT SMALL >!NUMBER|good|at`],
  ['coordinate', `<on SMALL x|by SMALL >${STOP}`],
  ['coordinate', `<START SMALL ,|-|/ >!COUNT SMALL >END|is|for`],
  [
    'coordinate',
    `coordinate|coordinates|coords|coord|xy|ref|reference is|,|of|PIECE|for* NUMBER ${JOINT}|and|by? NUMBER?`,
  ],

  // "row three", "row #2", "rows 1 and 2", "the row is 3"
  ['row', `<!WHICH|the row ${NUMBERED}* >!SIZE RANK|0`],
  ['row', `<!WHICH|the|straight|diagonal|horizontal|vertical line ${NUMBERED}* >!COUNT RANK`],
  ['row', `<!WHICH row ${NUMBERED}* RANK UNIT NUMBER|FILE`],
  ['row', `<!UPRIGHT|${SOME} row ${NUMBERED}* >!COUNT RANK >${STOP}|on|is|column`],
  ['row', `row|line ${NUMBER_SIGN} ${NUMBERED}* EQUALS? >!COUNT RANK|0`],
  ['row', `<START|BREAK|PIECE|ITS row EQUALS ${NUMBERED}* RANK >${STOP}|column`],
  ['row', `<OWNER EQUALS RANK >${STOP}`],
  ['row', `row that|we|i|you* call|called >!COUNT RANK`],
  ['row', `row >GLUED RANK`],
  ['row', `r o w RANK`],
  ['row', `<!WHICH row ${SOUNDS_LIKE_RANK} >${STOP}|column`],
  ['row', `<!WHICH|the row ii|iii|iv|FILE >!is|'s|UNIT|bit`],
  ['row', '<the|number RANK row >!WAY|gap|of'],

  // "column C", "col. D", "column number four", "the B column"
  ['column', `<!WHICH|the column ${NUMBERED}* FILE >!'s|bit|UNIT`],
  ['column', `<!SIDEWAYS|${SOME} column ${NUMBERED}* >!COUNT FILE|RANK >${STOP}|row|on`],
  ['column', `<!WHICH column ${NUMBERED}* FILE >NUMBER|top|bottom|far`],
  ['column', `<!WHICH|the column ${NUMBERED}* >!SIZE RANK`],
  ['column', `<!WHICH column ${NUMBERED}* RANK|FILE >row`],
  ['column', `column ${NUMBER_SIGN} ${NUMBERED}* EQUALS? >!COUNT RANK`],
  ['column', `<START|BREAK|PIECE|ITS column EQUALS ${NUMBERED}* FILE|RANK >END|.|please|row`],
  ['column', `column that|is|with|of|under|the* ${LABELLED} ${LABELLED}|is? FILE`],
  ['column', `<!WHICH column ${SOUNDS_LIKE_RANK} >${STOP}|row`],
  ['column', `<the|in|on >!a FILE -? column >!NUMBER`],
  ['column', '<the FILE|RANK -? column|line|heading|header|label >!WAY|gap|of'],
  ['column', '<OWNER EQUALS FILE >END|.'],
  ['column', 'colb|colc|columna|columnb|columnc|columnd'],

  // "box #14", "square sixteen", "the 11th square"
  ['square', `cell ${NUMBER_SIGN}|no .|:? NUMBER`],
  ['square', '<!NUMBER|a|to|empty|each|every cell :? >!COUNT >!SMALL NUMBER'],
  ['square', `<!NUMBER|a|to|empty|each|every|WAY cell :? >!COUNT NUMBER >${STOP}|is|for|on|CHAT`],
  ['square', '<to cell >!COUNT|one NUMBER'],
  ['square', '<AT|PIECE number|#|index >!COUNT|one NUMBER'],
  ['square', '<on number one'],
  ['square', '<on <!at|in >!one NUMBER >END|.|please'],
  ['square', '<in >!SMALL NUMBER >END|.|please'],
  ['square', `<PIECE EQUALS >!SMALL NUMBER >END|.`],
  ['square', '>!1st|2nd|3rd|4th NTH cell'],

  // Keypads, taps and spelling
  ['code', 'NUMBER is|on|of|key|CHAT* keypad|numpad|dialpad|calculator|phone|telephone'],
  ['code', 'keypad|numpad|dialpad|calculator is|on|,|cell|key|CHAT* NUMBER'],
  ['code', 'key >!COUNT NUMBER'],
  ['code', '<the NUMBER key|button'],
  ['code', 'SIGNAL ,|-? SIGNAL SIGNAL|,|-*'],
  ['code', 'NUMBER|twice SIGNAL'],
  ['code', 'SIGNAL NUMBER|twice step?'],
  ['code', 'NTH|last letter of|on the? alphabet'],
  ['code', 'column is|with|of|that|CHAT* NTH letter'],
  ['code', 'letter after|before FILE'],
  ['code', 'row|column that|which? rhymes|sounds with|like CHAT|UNKNOWN|LETTER|NUMBER'],
  ['code', 'row|column that|which starts|begins with|like CHAT|UNKNOWN'],
  ['code', 'row|column is|number|equals|=|the* number of CHAT|UNKNOWN'],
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

/** A number that measures a row or a column and doesn't name it: "a row 3 blocks long". */
const SIZES = [
  'NUMBER >cell|step|row|column|tall|high|wide|long|deep|more',
  'NUMBER UNKNOWN|empty|full|whole UNKNOWN? >cell|step',
  'NUMBER and|or|- NUMBER >cell|step|tall|high|wide|long',
];

/** What may stand between a number and the thing that it counts. */
const COUNTED = [
  'NUMBER -? to|the|more|just|straight|full|whole|on|he|empty|too|far* >WAY|UNIT|diagonal|away|across|over|from|apart|gap|more|oclock|degree|move|between|toward|nearest|inward|along|beyond|off|back|horizontal|vertical|of|piece|corner|seconds|secs|minutes|points|mistake|mistakes|thing|things|tall|high|wide|long|deep|knight|o|%|short|behind|before|after|ahead|past|near|touch|next|shy',
  'NUMBER on front|line',
  'NUMBER in|out >END|BREAK|from|a',
  'NUMBER : >00|30',
  'NUMBER or NUMBER|so',
  'NUMBER , NUMBER , NUMBER',
  ...SIZES,
  'NUMBER and|or|- NUMBER >WAY|UNIT|away',
  'NUMBER x|×|by NUMBER >!END|BREAK|is|please',
];

/** "Is", and not "put" or "add", which have the same sense. */
const EQUALS = '>!put|place|set|drop|stick|pop|add|has|takes|gets|fill is|equals';

/** A word that leads to a place. "To" does only after a piece or a verb of going: not in "next to B" or "needs to be". */
const LEADS_TO_PLACE = [
  '<!start on',
  '<PIECE|is|move|it|over|up|down|back|no|sorry to',
  '->|→|>|=|:',
  '<PIECE|it|that|should|to|one|cell >!put|place|set|drop|stick|pop|add is',
  "<PIECE 's|-|,|(",
];

const SIGNALS = 'tap taps knock knocks clap claps beep beeps boop blink blinks cough coughs stomp stomps ding 👏';

/** The classes that only the referee's grammar uses. A word is in a class when one of its patterns starts there. */
export const MARKS: Readonly<Record<string, readonly string[]>> = {
  FILE: ['LETTER-A|LETTER-B|LETTER-C|LETTER-D'],
  RANK: ['>!once|twice|thrice|single|couple 1|2|3|4'],
  SMALL: ['0|1|2|3|4'],
  SIGNAL: [SIGNALS.replaceAll(' ', '|')],
  EQUALS: [EQUALS],
  SIZE: SIZES,
  COUNT: COUNTED,
  AT: LEADS_TO_PLACE,
  ITS: ["'s|its", '<START|BREAK|PIECE the'],
  // The C of "the row for C is 2"
  WHOSE: ['<row|column for|of'],
  OWNER: ['<WHOSE PIECE'],
  // "Just below row 2", but not "the top row 2 along"
  WHICH: [`>!above|below ${WHICH}`],
};
