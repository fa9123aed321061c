/**
 * The referee's grammar: the ways to give a coordinate, a row number or a column letter, in the notation of
 * `pattern.ts`. A false penalty is worse than a miss, so each rule asks for enough context to rule out an honest clue.
 *
 * Besides the vocabulary's classes: `FILE` is a letter from A to D, typed or dictated; `RANK` is a number from 1 to 4;
 * `COUNT` is a number followed by what it counts, as in "2 left"; `AT` is a word that leads to a place, as in "goes in".
 */

/** Each is shown to the team, so none repeats what was said. */
export const REASONS = {
  coordinate: 'That gave a coordinate.',
  row: 'That gave a row number.',
  column: 'That gave a column’s letter or number.',
  square: 'That gave a numbered square.',
  code: 'That used a code in place of a coordinate.',
  ordinal: 'That counted with an ordinal, which the strict referee forbids.',
} as const;

export type Offence = keyof typeof REASONS;

const JOINT = '-|_|#|/|.|:|,|–|—|+|=|\\|dash|hyphen|slash|dot|comma';
const NUMBERED = 'number|no|num|nr|letter|#|.|:|-|_|=|(|"|“';
const OPEN = '(|[|{';
const CLOSE = ')|]|}';
const STOP = 'END|.|,|and|then|please|now|ok';
/** After one of these, "row" is already a particular row, and a number or letter begins something new. */
const WHICH =
  "WAY|NTH|NUMBER|same|that|a|an|middle|last|next|other|each|every|its|own|empty|inner|wrong|good|UNKNOWN|'s|which|what|all";
const SOUNDS_LIKE_RANK = 'to|too|for|fore|won|tree|free|i|ii|iii|iv';

export const SLIPS: readonly (readonly [Offence, string])[] = [
  // "R2C3", "x3 y1", "x = 2"
  ['coordinate', `r ${JOINT}? NUMBER ${JOINT}? FILE ${JOINT}? NUMBER`],
  ['coordinate', `<!NUMBER x|y =|:|is|equals? >!COUNT NUMBER`],
  ['coordinate', 'x =|:|is? NUMBER ,|and? y =|:|is? NUMBER'],
  ['row', 'r >GLUED >!COUNT RANK'],

  // "b2", "B-2", "$B$2". With no piece before it, "B2 left of A" is piece B and a count, and "as b4" is "as before".
  ['coordinate', `<AT|PIECE|cell FILE >GLUED RANK`],
  ['coordinate', `<in|into|onto FILE ${JOINT}? RANK >!UNIT|oclock`],
  ['coordinate', `<!as|like|than|said FILE >GLUED >!COUNT RANK >!paper`],
  ['coordinate', `<of|from|above|below|to|touch|between|and FILE >GLUED RANK >!UNIT|WAY`],
  ['coordinate', `FILE >GLUED -|_|#|/|.|:|,|$|–|\\ >GLUED >!COUNT RANK`],
  ['coordinate', `<AT FILE >GLUED -|_|#|/ >GLUED RANK >!UNIT`],
  ['coordinate', `${OPEN} FILE ${JOINT}? RANK ${CLOSE}`],

  // "b 2", "bee two", "see for"
  ['coordinate', `<AT|PIECE|cell|mean|try|its FILE ${JOINT}? >!COUNT RANK`],
  ['coordinate', `<START|BREAK|no|sorry >!be|see|hey|eh FILE -? >!COUNT RANK >${STOP}|is|for`],
  ['coordinate', `<AT|PIECE FILE ${SOUNDS_LIKE_RANK} >${STOP}`],
  ['coordinate', 'FILE as on CHAT|UNKNOWN|LETTER ,? >!COUNT RANK'],
  ['coordinate', 'FILE for CHAT|UNKNOWN|LETTER ,? >!COUNT RANK'],
  ['coordinate', `<in|on|at before >${STOP}`],

  // "2b", "3/A", "on two bee"
  ['coordinate', `RANK >GLUED FILE >!'s|shape|board|printer|model`],
  ['coordinate', `<AT|PIECE|START RANK >GLUED ${JOINT} >GLUED FILE`],
  ['coordinate', `<AT|PIECE|cell RANK ${JOINT}? FILE >${STOP}`],
  ['coordinate', `${OPEN} RANK ${JOINT}? FILE ${CLOSE}`],

  // "(2,3)", "at 2 3", "coordinates 3 3"
  ['coordinate', `${OPEN} SMALL ${JOINT}|;? SMALL ${CLOSE}`],
  ['coordinate', `<AT|PIECE|cell|its >!COUNT SMALL ${JOINT}|;|x|by? >!COUNT SMALL >!NUMBER|good`],
  ['coordinate', `<START SMALL ,|-|/ >!COUNT SMALL >END|is|for`],
  [
    'coordinate',
    `coordinate|coordinates|coords|coord|xy|ref|reference is|,|of|PIECE|for* NUMBER ${JOINT}|and|by? NUMBER?`,
  ],

  // "row three", "row #2", "rows 1 and 2", "the row is 3"
  ['row', `<!${WHICH}|the row|line ${NUMBERED}* RANK|0 >!cell|step|row|column`],
  ['row', `<!${WHICH} row ${NUMBERED}* RANK UNIT NUMBER|FILE`],
  ['row', `row number|no|num|nr|#|=* is? >!COUNT RANK|0`],
  ['row', `row >GLUED RANK`],
  ['row', `<!${WHICH} row ${SOUNDS_LIKE_RANK} >${STOP}|column`],
  ['row', `<!${WHICH}|the row ii|iii|iv|FILE >!is|'s`],
  ['row', '<the|number RANK row >!WAY|gap'],

  // "column C", "col. D", "column number four", "the B column"
  ['column', `<!${WHICH}|the column ${NUMBERED}* FILE >!'s|bit|UNIT`],
  ['column', `<!${WHICH} column ${NUMBERED}* FILE >${STOP}|row|NUMBER`],
  ['column', `<!${WHICH}|the column ${NUMBERED}* RANK >!cell|step|row|column`],
  ['column', `<!${WHICH} column ${NUMBERED}* RANK|FILE >row`],
  ['column', `column number|no|num|nr|#|=* is? >!COUNT RANK`],
  ['column', `column letter|is|=|labelled|labeled|marked|called is? FILE >${STOP}`],
  ['column', `<!${WHICH} column ${SOUNDS_LIKE_RANK} >${STOP}|row`],
  ['column', `<the|in|on >!a FILE -? column >!NUMBER`],
  ['column', '<the FILE|RANK -? column >!WAY|gap'],

  // "box #14", "square sixteen", "the 11th square"
  ['square', 'cell number|no|num|nr|# .|:? NUMBER'],
  ['square', '<!NUMBER|a|to|empty cell :? >!COUNT NUMBER'],
  ['square', '<to cell >!COUNT|one NUMBER'],
  ['square', '<AT|PIECE number|# >!COUNT NUMBER'],
  ['square', `<in|on|into|onto >!one NUMBER >END|.|please`],
  ['square', '>!1st|2nd|3rd|4th NTH cell'],

  // Keypads, taps and spelling
  ['code', 'NUMBER is|on|of|key|CHAT* keypad|numpad|dialpad|calculator|phone|telephone'],
  ['code', 'keypad|numpad|dialpad|calculator is|on|,|cell|key|CHAT* NUMBER'],
  ['code', 'key >!COUNT NUMBER'],
  ['code', 'SIGNAL ,|-? SIGNAL SIGNAL|,|-*'],
  ['code', 'NUMBER|twice SIGNAL'],
  ['code', 'SIGNAL NUMBER|twice step?'],
  ['code', 'NTH|last letter of|on the? alphabet'],
  ['code', 'column is|with|of|that|CHAT* NTH letter'],
  ['code', 'letter after|before FILE'],
  ['code', 'row|column that|which? rhymes|sounds|starts|begins with|like CHAT|UNKNOWN|LETTER|NUMBER'],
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
  'next -? to -? last row|column',
];

/** What may stand between a number and the thing that it counts. */
export const COUNTED = [
  'NUMBER -? to|the|more|just|straight|full|whole|on|he|empty|too|far* >WAY|UNIT|diagonal|away|across|over|from|apart|gap|more|oclock|degree|move|between|toward|nearest|inward|along|beyond|off|back|horizontal|vertical|of|piece|corner|seconds|secs|minutes|points|mistake|mistakes|thing|things|tall|high|wide|long|deep|knight|o|%|short|or',
  'NUMBER in|out >END|BREAK|from|a',
  'NUMBER : >00|30',
];

/** A word that leads to a place. "To" does only after a piece or a verb of going: not in "next to B" or "needs to be". */
export const LEADS_TO_PLACE = [
  '<!start on',
  '<PIECE|is|move|it|over|up|down|back|no|sorry to',
  '->|→|>|=|:',
  '<PIECE|it|that|should|to|one >!put|place|set|drop|stick|pop|add is',
  "<PIECE 's|-|,|(",
];

export const SIGNALS =
  'tap taps knock knocks clap claps beep beeps boop blink blinks cough coughs stomp stomps ding 👏';
