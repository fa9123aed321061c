/** Which letters name a piece. The patterns are in the notation of `pattern.ts`. */
import type { Naming } from '../tongue/tongue.ts';

/** Letters as dictation spells them. Each is also an ordinary word, but for those in `PLAIN_LETTER_NAMES`. */
const LETTER_NAMES: Readonly<Record<string, string>> = {
  A: 'ay eh aye hey alpha alfa',
  B: 'bee be bea bravo beta',
  C: 'cee see sea si charlie',
  D: 'dee de delta',
  E: 'ee echo',
  F: 'eff ef foxtrot',
  G: 'gee',
  H: 'aitch haitch',
};

const PLAIN_LETTER_NAMES = 'ay alpha alfa bee bea cee sea charlie dee delta ee echo eff ef foxtrot aitch haitch'.split(
  ' ',
);

/** Each piece's colour and shape, and what else it looks like. A piece with a name of its own has a picture instead. */
const LOOKS: Readonly<Record<string, string>> = {
  A: 'red circle circular round ball dot disc disk',
  B: 'blue square',
  C: 'yellow hexagon hexagonal hex honeycomb',
  D: 'purple violet pentagon pentagonal',
  E: 'pink star pointy spiky',
  F: 'green shield badge',
  G: 'orange triangle triangular',
  H: 'brown heart',
};

/** What children call the same thing. */
const PET_NAMES =
  `cat kitty kitten pussycat, dog puppy pup doggo, rabbit bunny, horse pony horsey horsie, fish goldfish, chicken hen chick, sheep lamb,
pig piglet, duck duckling, teddy bear, bike bicycle, plane aeroplane airplane, boat ship, truck lorry, sofa couch, tv television telly,
rocket spaceship, tortoise turtle, mum mom mummy mommy mother, dad daddy father, trousers pants, sweater jumper`
    .split(',')
    .map((synonyms) => synonyms.trim().split(' '));

/** Where a word that a pack may well have for a name is part of a turn of phrase. */
const NO_NAME = [
  '<left|right|- hand >side|corner|edge|end|column|cell',
  "<'s head",
  '<oclock face',
  '<o clock',
  'can|watch >you|i|we|u|out',
];

const AFTER_A_NOUN = "END|BREAK|'s|please|now";

/** Where a name that is also an everyday word of clues, such as "box" or "top", stands for its piece. Articles are skipped. */
const AS_A_NAME = [
  "<START|BREAK|now|ok|okay|so NAMED >goes|go|=is|are|sits|belongs|should|needs|has|and|'s",
  '<put|please|place|=move|=swap|take|=remove NAMED',
  `<of|off|above|below|touch|between|with|=and|=is|=on NAMED >${AFTER_A_NOUN}`,
  `<to|from >!WAY|middle|corner|edge|side|end|NUMBER NAMED >${AFTER_A_NOUN}`,
  "NAMED >'s",
  `<as NAMED >${AFTER_A_NOUN}`,
  '<, NAMED >,|.|END',
  '>round NAMED >one|piece|thing|shape',
  "NAMED one|piece|shape >is|'s|END|BREAK",
];

const NOUN = 'UNIT|corner|edge|side|gap|knight|bit|piece|empty|rectangle|mirror|couple|single|move|quarter|half';

/** Where "a" can only be the piece. */
const PIECE_A = ["a >END|BREAK|'s|is|has|on|to|from|stay|should|needs|must|it|too|PIECE"];

/** Where it is the article, even as a capital that opens a sentence. */
const ARTICLE = [
  'a >OWN',
  '<like a >NAME',
  `a >!lines|moves|steps|mirrors|edges|borders|corners|sides|ranks|levels >${NOUN}`,
  'a >small|tiny|big|good|few|new|lot|whole|mistake|sec|second|moment|minute|clock|lie|watch|turn|book|horizontal|vertical|bad|long|short',
  'a straight|diagonal|middle >line|cell|step',
  'a NUMBER -? UNIT|degree -? >gap|move|angle|empty',
];

/** Where it is the article unless something shows it to be the piece. */
const LIKELY_ARTICLE = ['<on|is|with|has|make|makes|needs|for|like|just|its|not|leave|what|such|quite a'];

/** Where "see" and "be" are letters. */
const DICTATED = [
  '<piece|put|move|of|from|above|below|between|swap|touch SPOKEN',
  '<START|BREAK|now|ok|okay|so|um|corner|edge|side|WAY|PIECE SPOKEN >goes|is',
];

/** Not the D of ":D", nor the B of "plan B". */
const NO_PIECE = ['<plan|vitamin|grade LETTER', '<:|; >GLUED d >END'];

const OWNED = ['row', 'column', 'line', 'head', 'place', 'spot'];

export const naming: Naming = {
  letters: LETTER_NAMES,
  letterRules: [
    ['word', NO_PIECE],
    ['piece', [PLAIN_LETTER_NAMES.join('|'), ...DICTATED]],
    ['word', ['SPOKEN']],
    ['piece', ['>!a LETTER', 'TELLING', '<START|BREAK a row|column NUMBER >!UNIT']],
    ['word', ARTICLE],
    ['piece', PIECE_A],
    ['word', LIKELY_ARTICLE],
    ['piece', ['CAPITAL', 'a >!UNKNOWN']],
    // Whoever gives the other pieces their capitals would have given A one.
    ['word', ['AMONG-CAPITALS']],
  ],
  looks: LOOKS,
  articles: ['the', 'a', 'an'],
  synonyms: PET_NAMES,
  // The plural, the singular or the pet form: "foxes", "grape", "doggy"
  stemsOf: (word) => [
    word.replace(/s$/, ''),
    word.replace(/es$/, ''),
    word.replace(/ies$/, 'y'),
    word.replace(/(?:(.)\1|(.))(?:y|ie)$/, '$1$2'),
    `${word}s`,
    `${word}es`,
  ],
  noName: NO_NAME,
  asName: AS_A_NAME,
  leadIn: 'from',
  // "The cats row" has lost its apostrophe.
  isOwner: (name, next) => /['’]s$/.test(name) || (name.endsWith('s') && next.some((tag) => OWNED.includes(tag))),
};
