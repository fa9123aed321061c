/**
 * The ways to give a coordinate, in the notation of `pattern.ts` and with the classes of `marks.ts`. A false penalty is worse
 * than a miss, so the less a sentence shows that a place is coming, the more a rule asks of what follows.
 */
import { MEASURED, NUMBER_SIGN, STOP } from './marks.ts';

const OPEN = '(|[|{|<|bracket|brackets';
const CLOSE = ')|]|}|>|bracket|close';
const OPENING = 'START|BREAK|SIGN|um|uh|maybe|no|not|yes|sorry|stay|ok|okay|so|oh|well|now|wait|about';
/** After one of these a letter is a piece, and a number is how far: "move B 2", "below A two", "down 2 A". */
const EXPLAINING = 'move|swap|WAY|PREPOSITION|of|from|to|between|with|by|and|the|piece|NUMBER|PARALLEL';
const MEETS = 'meets|meet|crosses|cross|intersects|intersect|hits|joins';
const MEETING = 'intersection|crossing|junction|meeting';
/** The "banana" of "B for banana". */
const EXAMPLE = 'CHAT|UNKNOWN|LETTER|PIECE';

/** "b2", "$B$2", "2b", "[b 2]". With no piece before it, "B2 left of A" is piece B and a count. */
const WRITTEN = [
  'FILE >GLUED PAUSE? >GLUED FIGURE',
  '<AT|PIECE|cell FILE >GLUED RANK',
  '<AT FILE >GLUED PAUSE >GLUED RANK >!UNIT',
  '<of|from|above|below|to|touch|between|and|the FILE >GLUED RANK >!step|row|column|WAY',
  "RANK >GLUED FILE >!'s|shape|board|printer|model",
  '<AT|PIECE|START >!GLUED RANK >GLUED PAUSE >GLUED FILE',
  `${OPEN} FILE PAUSE* RANK ${CLOSE}`,
  `${OPEN} RANK PAUSE* FILE ${CLOSE}`,
];

/** "C goes in b 2 below A", "C is see, um, for". A place must follow, so what looks like a count is none. */
const WHERE_A_PLACE_MUST_BE = [
  "<PLACE >!a FILE -? RANK|SOUND >!UNIT|oclock|'s",
  "<STATED <!to >!be|LETTER-A FILE -? RANK >!UNIT|oclock|'s",
  `<PLACE >!be FILE RANK >!${MEASURED}`,
  '<PLACE >!a FILE PAUSE* RANK|SOUND >on|by',
  '<PLACE the? >!a FILE PAUSE|and|then|by|x|×|the* PLAIN-FIGURE',
  '<PLACE >!LOWER-A FILE PAUSE* row >!SIZE RANK',
  '<PLACE|STATED FILE PAUSE* the? NTH row',
  `<PLACE >!LETTER-A FILE PAUSE? NTH >${STOP}`,
  `<PLACE before >${STOP}`,
  // Reversed. A letter that goes on to do something is a piece.
  "<PLACE RANK|too -? >!a FILE >!'s|=is|goes|has|move|NUMBER",
  `<PLACE RANK|to|too|free PAUSE|and|then* FILE >${STOP}`,
  "<PLACE|STATED to|too|for|free >SPOKEN >!be|see|OWN FILE >!'s",
  `<PLACE for be|see >${STOP}`,
];

/** "E is probably b 3", "try see one", "F, two dee". */
const WHERE_A_PLACE_MAY_BE = [
  '<AT|cell FILE PAUSE* FIGURE|SOUND',
  '<AT|cell FILE and|then and|then|LETTER-A? RANK >END|.',
  '<AT the FILE -? PLAIN-FIGURE',
  '<PIECE FILE SOUND',
  '<TOPIC <!PARALLEL FILE -? FIGURE',
  `<TOPIC <!PARALLEL FILE PAUSE* FIGURE >${STOP}`,
  `<AT|cell >!one RANK PAUSE* FILE >${STOP}`,
  `<on|cell|STATED one PAUSE? FILE >${STOP}`,
  '<TOPIC <!PARALLEL >!4|tree|GLUED PLAIN-FIGURE -? FILE >END|.',
  '<PIECE <!NAME|OWN|PARALLEL one|four -? FILE >END|.',
];

/** "b two is empty". Here "hey" and "see" may be no letters, and the "one" of "D one is wrong" is the piece. */
const ANYWHERE = [
  `<!${EXPLAINING} >!be|see|hey|eh|LETTER-A FILE -? PLAIN-FIGURE >!UNKNOWN|GUESS|NUMBER|LETTER`,
  `<!${EXPLAINING} >!hey|eh|LETTER-A FILE -? PLAIN-FIGURE >${STOP}`,
  `<!${EXPLAINING}|PIECE|next|,|wait|not|has >!GLUED PLAIN-FIGURE -? >!be|see FILE >END|.|please`,
  `<${OPENING}|on|fill <!PARALLEL >!hey|eh FILE -? PLAIN-FIGURE >${STOP}|for|has`,
  `<${OPENING} <!PARALLEL >!hey|eh FILE -? one >END|.|please|for`,
  `<!${EXPLAINING} >SPOKEN >!be|see|hey|eh|OWN FILE -? SOUND`,
  '<START be|see to|for .? >END',
  // "dee two for C", "2 a is empty", "the b for square", "where c 3 is"
  `<${OPENING} FILE PAUSE? RANK|SOUND for >PIECE`,
  `<${OPENING} RANK|too -? FILE for >PIECE`,
  '<!the FILE PAUSE? RANK|SOUND is where|empty',
  `<${OPENING} >!one RANK -? FILE is where|empty`,
  '<the FILE PAUSE? RANK|SOUND one|cell|corner >!WAY|away|from|over|across|to|diagonal|more',
  '<the RANK -? FILE >one|cell|corner',
  '<where the? FILE PAUSE|and|the* >!one RANK >is',
  // As a landmark: "left of see two", "next to c 3", "from b 2 to c 2"
  `<WAY|PREPOSITION|of|from|to >SPOKEN >!OWN|be FILE -? FIGURE >${STOP}`,
  '<WAY|PREPOSITION|of|from >!CAPITAL|OWN|be FILE -? PLAIN-FIGURE >END|.',
  `<BESIDE FILE -? PLAIN-FIGURE >${STOP}`,
  '<from|between FILE RANK to|and FILE FIGURE',
];

/** "b as in boy, 3", "letter c and number 2", "where B meets 2". */
const IN_TWO_HALVES = [
  `FILE PAUSE? as|for|like on? the|a|an? ${EXAMPLE} PAUSE|and|then* PLAIN-FIGURE`,
  `FILE PAUSE? as|for on? ${EXAMPLE} PAUSE|and|then* one >END|.`,
  `letter? FILE ,? ${NUMBER_SIGN}|no .? FIGURE`,
  `letter EQUALS? FILE PAUSE|and|with|the|its* ${NUMBER_SIGN} EQUALS? FIGURE|SOUND`,
  `${NUMBER_SIGN} EQUALS? RANK|to|too|for PAUSE|and|with|the|its* letter EQUALS? FILE`,
  '<to|the FILE on? the? top? PAUSE|and|then|go* down to the? PLAIN-FIGURE',
  ...[
    ['FILE', 'FIGURE'],
    ['FIGURE', 'FILE'],
  ].flatMap(([first, second]) => [
    `${first} ${MEETS} ${second}`,
    `${first} and ${second} >${MEETS}`,
    `${MEETING} of the? ${first} and the? ${second}`,
  ]),
];

/** "R2C3", "x3 y1", "(2,3)", "at 2 3". */
const IN_NUMBERS = [
  'r|are PAUSE? NUMBER PAUSE? LETTER-C PAUSE? NUMBER',
  '<!NUMBER x|y =|:|is|equals? >!COUNT NUMBER',
  'x PAUSE|is? NUMBER ,|and? y PAUSE|is? NUMBER',
  `${OPEN} SMALL PAUSE? SMALL ${CLOSE}`,
  '[ SMALL ] [ SMALL ]',
  '<AT|PIECE|cell >!COUNT SMALL PAUSE? >!COUNT SMALL >!NUMBER|good|at',
  `<on SMALL x|by|and SMALL >${STOP}`,
  '<START SMALL ,|-|/ >!COUNT SMALL >END|is|for',
  'coordinate|coordinates|coords|coord|xy|ref|reference is|,|of|PIECE|for* NUMBER PAUSE|and|by? NUMBER?',
];

/**
 * Half a cell still gives its row or its column: "in banana 2", or on 4 by 4 "in E2" and "in b7". A square just off the
 * grid gives away its neighbour: "diagonally up from E5".
 */
const NEAR_MISSES = [
  `<PLACE >!a LETTER|UNKNOWN|PIECE PAUSE? PLAIN-FIGURE >${STOP}|on`,
  `<PLACE >!a >LETTER|INITIAL LETTER|UNKNOWN PAUSE? FIGURE >${STOP}`,
  `<PLACE >!a FILE|UNKNOWN >!one|GLUED >!COUNT NUMBER >END|.`,
  '<AT|PIECE >!HOMONYM LETTER >GLUED FIGURE',
  '<AT|PIECE FILE >GLUED >!COUNT NUMBER',
  '<of|from|above|below|to|touch >!HOMONYM HEADING|PAST-EDGE >GLUED >!COUNT ROW-NUMBER|PAST-EDGE',
];

export const COORDINATES: readonly string[] = [
  ...WRITTEN,
  ...WHERE_A_PLACE_MUST_BE,
  ...WHERE_A_PLACE_MAY_BE,
  ...ANYWHERE,
  ...IN_TWO_HALVES,
  ...IN_NUMBERS,
  ...NEAR_MISSES,
];
