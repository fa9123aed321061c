/**
 * The classes that only the referee's grammar uses, in the notation of `pattern.ts`. "B 2" is a cell unless something
 * explains it: the letter is a piece or an ordinary word, or the number counts something. These classes say which.
 *
 * Those that come from a word's spelling and the size of the grid are in `marking.ts`.
 */
import type { Marks } from '../../tongue/tongue.ts';

export const NUMBER_SIGN = 'number|numbered|numba|num|nr|#|№';

/** What may follow the last word of a place. */
export const STOP = 'END|.|,|and|but|then|please|pls|now|ok|okay|thanks|i|not';
/** What makes "a 2" the start of a noun, as in "a 2 square gap". */
export const MEASURED = 'UNIT|gap|piece|corner|oclock|degree|by|x|×|-|UNKNOWN|NUMBER';

const HESITATIONS = 'um|umm|ummm|uh|uhh|uhm|er|erm|hm|hmm|ah|like|maybe|kinda|capital|lowercase|uppercase';
const JOINTS = 'SIGN|dash|hyphen|slash|dot|comma|point|underscore|colon';
const SIGNALS = 'tap|taps|knock|knocks|clap|claps|beep|beeps|boop|blink|blinks|cough|coughs|stomp|stomps|ding|👏';

/** Numbers as they are misheard, misspelt or disguised. None means anything else in a clue. */
const ODD_NUMBERS =
  'won|wun|tu|tue|tree|twoo|thee|fore|fower|foor|fife|fiv|sicks|sics|sex|ii|iii|iv|vi|uno|dos|tres|cuatro|cinco|seis|un|deux|trois|quatre|cinq|eins|zwei|drei|vier';

/** A number that measures and doesn't name a row or a column: "a row 3 blocks long", "row 2 below A's". */
const SIZES = [
  "NUMBER to|the* WAY of|from? PIECE 's >row|column|END",
  'NUMBER >cell|step|row|column|tall|high|wide|long|deep|more',
  'NUMBER UNKNOWN|empty|full|whole UNKNOWN? >cell|step',
  'NUMBER and|or|- NUMBER >cell|step|tall|high|wide|long',
];

const COUNTS = [
  'NUMBER -? to|the|more|just|straight|full|whole|on|he|empty|too|far* >WAY|UNIT|diagonal|away|across|over|from|apart|gap|more|oclock|degree|move|between|toward|nearest|inward|along|beyond|off|back|horizontal|vertical|of|piece|corner|edge|side|seconds|secs|sec|moment|minute|minutes|mins|points|mistake|mistakes|thing|things|others|sided|pointed|tall|high|wide|long|deep|knight|o|%|short|behind|before|after|ahead|past|near|touch|next|shy',
  "NUMBER to|on PIECE 's",
  'NUMBER to go',
  'NUMBER on|for each|every',
  'NUMBER and a|LETTER-A half',
  'NUMBER by the',
  'NUMBER on front|line',
  'NUMBER in|out >END|BREAK|from|a',
  'NUMBER : >00|30',
  'NUMBER ,? or|not NUMBER|so',
  'NUMBER , NUMBER , NUMBER',
  'NUMBER NUMBER NUMBER',
  ...SIZES,
  'NUMBER and|or|- NUMBER >WAY|UNIT|away',
  '<LETTER-A NUMBER x|×|by NUMBER',
  'NUMBER x|×|by NUMBER >!END|BREAK|is|please',
];

/** Letters that are no column's where they stand. */
const HOMONYMS: Marks = {
  // A verb follows these. It follows "to" as well, unless that leads somewhere: "goes to be three".
  MODAL: [
    'should|would|could|can|may|might|must|will|shall|gonna|gotta|wanna|ill|youll|itll|thatll|not|i|you|u|we|me|lets|them|only|even|also|still',
    '<!PIECE|goes|go|move|it|WAY|over|across|back to',
    '<let|make|should|would|could|can|might|must|will|shall it|that|there|PIECE',
    '<MODAL just|really|probably|definitely|maybe|always|all',
  ],
  HOMONYM: [
    '<MODAL be|see',
    '<!START|BREAK|SIGN|on|to|is|it|PIECE|NUMBER|cell|column|letter|for|too|won|the|or|no|sorry|its|try|said|mean|about|um|uh|like be',
    // "The column C and D are in"
    'PIECE and PIECE >are|were',
    // "That's a 4", "a tree"
    '<thats|its|got|get|scored|like|leave LOWER-A >!GLUED',
    'LOWER-A >tree',
    // "As b4", "b4 we start", "A4 paper"
    '<as|like|than|said LETTER-B >GLUED 4',
    '<START|BREAK LETTER-B >GLUED 4 >we|you|u|that|the',
    'LETTER-A >GLUED 4 >paper',
  ],
};

/** What a word may be, by its neighbours. */
const KINDS: Marks = {
  // A column's letter and a row's number, as in chess
  FILE: ['>!HOMONYM HEADING'],
  RANK: ['>!once|twice|thrice|single|couple ROW-NUMBER', ODD_NUMBERS],
  // "To", "for" and the like, with nothing after them that they could govern
  SOUND: [
    'to|too|for|free|i|v >END|BREAK|on|please|pls|ok|okay|thanks|not|has|lol|=yes|yeah|sorry|miss|sir',
    '<!row to|too|for|free >row',
    '<!column to|too|for|free >column',
    'to|too|for|free >touch|next|above|below|just|straight',
    'to|too|for|free >for|=is|by|square|put|quick',
    'for|free >WAY',
    'to|too|for i think|mean',
  ],
  // What may stand between the halves of a coordinate
  PAUSE: [`${JOINTS}|${HESITATIONS}`, 'i >think|mean', '<i think|mean', '<FILE space'],
  // The A of "from A to B" and of "under A is B"
  SOURCE: ['<from PIECE'],
  LANDMARK: ['<of|from|to|with|PREPOSITION|after|before|and PIECE'],
  // "Is", and not "put" or "add", which have the same sense
  EQUALS: ['>!put|place|set|drop|stick|pop|add|has|takes|gets|fill is|equals'],
  SIGNAL: [SIGNALS],
  SIZE: SIZES,
  COUNT: COUNTS,
};

/** After one of these, "row" is already a particular row, and a number or letter begins something new. */
const DETERMINERS =
  "WAY|NTH|NUMBER|same|that|a|an|middle|last|next|other|each|every|its|own|empty|inner|far|edge|end|side|wrong|good|UNKNOWN|'s|which|what|all";

/** What the sentence has said so far. */
const ROLES: Marks = {
  // A row's number that counts nothing. A plain one can't be the "one" of "the red one" either.
  FIGURE: ['>!COUNT RANK'],
  'PLAIN-FIGURE': ['>!COUNT|one RANK'],
  // A piece, and the words after it that don't yet say where it goes
  TOPIC: [
    'PIECE|it|its|thats',
    "<TOPIC is|move|'s|one|piece|has|PAUSE|CHAT|just|straight|not|somewhere",
    '<MODAL|TOPIC be',
    '<TOPIC to >be',
  ],
  // The "in" of "C goes in", after which a place must follow
  PLACE: [
    '<TOPIC|HEADED <!look|looking on',
    '<START|BREAK in >LETTER|NUMBER|too',
    '<PLACE PAUSE|big|cell',
    '<PLACE the >cell',
  ],
  // The "is" of "C is"
  STATED: ['<PIECE <!LANDMARK EQUALS', '<STATED to'],
  // The "down to" of "move C down to"
  HEADED: ['<TOPIC WAY|over|across|back'],
  // Any word that leads to a place. "To" does only after a piece or a verb of going: not in "next to B".
  AT: [
    '<!start|look|looking on',
    '<PIECE|is|move|it|over|across|up|down|back|no|sorry|RANK <!SOURCE to',
    '<START to',
    '<out of',
    '<TOPIC off',
    '->|→|>|=|:',
    '<PIECE|it|that|should|to|one|cell EQUALS',
    "<PIECE 's|-|,|(",
    'thats|its|mean|meant|said|try|aka',
    '<AT PAUSE',
  ],
  // Once a sentence has counted, it may leave out what it counts: "A goes up one and B two".
  COUNTED: [
    'COUNT',
    '<WAY|by NUMBER',
    '<PIECE one',
    '<COUNTED WAY|UNIT|PIECE|away|across|over|apart|of|from|to|the|edge|corner|touch',
  ],
  PARALLEL: ['<COUNTED|PARALLEL ,|and'],
  // "Next to", after which no distance is given
  BESIDE: ['touch', '<next|touch to'],
  ITS: ["'s|its|her|his", '<START|BREAK|PIECE the'],
  // The C of "the row for C is 2"
  WHOSE: ['<row|column for|of'],
  OWNER: ['<WHOSE PIECE'],
  // "Just below row 2", but not "the top row 2 along"
  WHICH: [`>!above|below ${DETERMINERS}`, '<the >!letter|number WORD', 'LOWER-A'],
};

/** Each layer sees all the classes of the one before. */
export const LAYERS: readonly Marks[] = [HOMONYMS, KINDS, ROLES];
