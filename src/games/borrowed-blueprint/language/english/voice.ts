import { at } from '#base';
import type { Leg } from '../meaning/places.ts';
import type { Opening, Voice } from '../tongue/voice.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five'];

const WAYS = {
  up: { side: 'top', beside: 'above', compass: 'north', hour: 12 },
  down: { side: 'bottom', beside: 'below', compass: 'south', hour: 6 },
  left: { side: 'left', beside: 'to the left of', compass: 'west', hour: 9 },
  right: { side: 'right', beside: 'to the right of', compass: 'east', hour: 3 },
};

/** "two up and one left". */
const route = (legs: readonly Leg[]) => legs.map(({ way, count }) => `${at(NUMBERS, count)} ${way}`).join(' and ');

const PLURAL_VERBS: Readonly<Record<string, string>> = {
  is: 'are',
  isn: 'aren',
  goes: 'go',
  sits: 'sit',
  does: 'do',
  its: 'their',
};

/** Puts a piece's name for the `#` in a sentence about it, whose verb then agrees: "The grapes go". */
function saidOf(name: string, sentence: string): string {
  const agreed = /^the \S{2,}[^sui]s$/.test(name)
    ? sentence.replace(/\b(is|isn|goes|sits|does|its)\b/gi, (verb) => PLURAL_VERBS[verb.toLowerCase()] ?? verb)
    : sentence;
  return agreed.replace('#', () => name).replace(/^[a-z]/, (initial) => initial.toUpperCase());
}

const places: Voice['places'] = {
  feature({ kind, upright, sideways, legs }) {
    const { side } = WAYS[upright];
    return {
      corner: `in the ${side} ${sideways} corner`,
      'outer-row': `on the ${side} edge, next to the ${sideways} corner`,
      'outer-column': `on the ${sideways} edge, next to the ${side} corner`,
      'mid-row': `in the middle of the ${side} row`,
      'mid-column': `in the middle of the ${sideways} edge`,
      centre: 'in the middle square',
      remote: `${route(legs)} from the ${side} ${sideways} corner`,
      middle: `in the ${side} ${sideways} square of the middle four`,
    }[kind];
  },
  between: (one, other) => ({ plain: [`between ${one} and ${other}`] }),
  beside(landmark, { way }) {
    const { beside, compass, hour } = WAYS[way];
    return {
      plain: [`directly ${beside} ${landmark}`, `just ${beside} ${landmark}`],
      counted: [`one square ${beside} ${landmark}`],
      fancy: [`just ${compass} of ${landmark}`, `touching ${landmark}, at ${hour} o'clock`],
    };
  },
  inLine(landmark, { way, count }) {
    const { beside, compass } = WAYS[way];
    const [far, gap] = [at(NUMBERS, count), count === 2 ? 'one square' : `${at(NUMBERS, count - 1)} squares`];
    return {
      counted: [`${far} squares ${beside} ${landmark}`, `straight ${beside} ${landmark}, with ${gap} between them`],
      fancy: [`${far} steps ${compass} of ${landmark}`],
    };
  },
  diagonal(landmark, legs) {
    const ways = legs.map(({ way }) => way);
    return {
      counted: [`${route(legs)} from ${landmark}`, `one step diagonally ${ways.join(' and ')} from ${landmark}`],
      fancy: [`one step ${ways.map((way) => WAYS[way].compass).join('')} of ${landmark}`],
    };
  },
  knight: (landmark, legs) => ({
    counted: [`${route(legs)} from ${landmark}`],
    fancy: [`a knight's move from ${landmark}: ${route(legs)}`],
  }),
};

const opening =
  (words: string): Opening =>
  (piece, place) =>
    `${saidOf(piece, words)} ${place}`;

const director: Voice['director'] = {
  openings: ['# goes', 'Put #', '# is', '# sits'].map(opening),
  onwardOpenings: ['Now # goes', 'Next, put #'].map(opening),
  statement: opening('# is'),
  praise: ['', '', 'Good. ', 'Yes. ', 'Perfect. '],
  done: 'Done',
  endings: ['All good. Done!', 'Perfect, we’re done.', 'That’s everything. Done!'],
  explanations: {
    sides: 'Your left and right, as you see the grid.',
    compass: 'North is the top of the grid, and east is your right.',
    clock: 'As on a clock: noon is straight up, and three o’clock is to the right.',
    knight: 'An L shape: two squares one way, then one square to the side.',
    middle: 'The middle is as far from the edges as you can get.',
    counting: 'Count the steps. The square that you start on doesn’t count.',
  },
  yes: 'Yes. ',
  no: 'No. ',
  takeOff: (piece) => `Take ${piece} off. `,
  isGood: (piece) => saidOf(piece, '# is good. '),
  nudge: (piece, legs) => `Almost. Move ${piece} ${route(legs)}.`,
  stillToGo: (pieces) => `${pieces} more to go. `,
};

const WHAT_TO_CHANGE = 'Which piece should I move, and where to?';
const whereDoes = (piece: string) => saidOf(piece, 'Where does # go?');

const builder: Voice['builder'] = {
  questions: {
    'which-piece': () => 'Which piece do you mean?',
    'what-next': () => 'Which piece is next, and where does it go?',
    'what-to-change': () => WHAT_TO_CHANGE,
    'too-much': () => 'That’s too much at once. One piece at a time, please.',
    'other-language': () => 'Let’s play this one in English! Try: “A goes in the top left corner.”',
    where: ({ piece }) => whereDoes(piece),
    unplaced: ({ piece }) => `${saidOf(piece, '# isn’t placed yet.')} ${whereDoes(piece)}`,
    'from-where': ({ piece }) => `Where do I count from, for ${piece}?`,
    'nothing-fits': ({ piece }) => `No square fits that. ${whereDoes(piece)}`,
    'which-corner': ({ piece }) => `Which corner for ${piece}?`,
    'which-middle': ({ piece }) => `Which of the middle squares for ${piece}: upper or lower, left or right?`,
    'which-square': ({ piece }) => saidOf(piece, '# could go in several squares. Which way, and how far from what?'),
    'which-of-two': ({ piece, axis }) =>
      `Two squares fit ${piece}: ${axis === 0 ? 'the left one or the right one' : 'the upper one or the lower one'}?`,
    'how-far-along': ({ piece, axis }) =>
      saidOf(piece, `How many steps from the ${axis === 0 ? 'left' : 'top'} edge is #?`),
    'which-way': ({ piece, other }) => `Which way from ${other} ${saidOf(piece, ' is #?').trim()}`,
    'how-far': ({ piece, other }) =>
      other
        ? `${saidOf(piece, 'Is #')} touching ${other}? If not, how many squares away?`
        : `Just one square for ${piece}? If not, how many?`,
    'unplaced-landmark': ({ piece, other }) =>
      `${saidOf(piece, '# isn’t placed yet,')}${saidOf(other, ' so # is waiting.')} ${whereDoes(piece)}`,
    taken: ({ piece, other }) => `${saidOf(other, '# is there already.')} Should ${piece} take its place?`,
    'blacked-out': ({ guess }) =>
      guess
        ? `The referee blacked part of that out. ${guess}`
        : 'The referee blacked that out. Can you say it another way?',
    'not-followed': ({ piece, guess, word }) => {
      const doubt = word ? `I didn’t follow “${word}”.` : 'I’m not sure that I followed all of that.';
      return `${doubt} ${guess || (piece ? whereDoes(piece) : WHAT_TO_CHANGE)}`;
    },
  },
  guess: (piece, place) => `${saidOf(piece, 'Does #')} ${place ? `go ${place}` : 'come off'}?`,
  saidBack: {
    placed: (piece, place) => `${saidOf(piece, 'Got it: # goes')} ${place}.`,
    moved: (piece, legs) => `${saidOf(piece, 'Got it: # goes')} ${route(legs)}.`,
    removed: (piece) => `Got it: I’ll take ${piece} off.`,
  },
  nothingMoved: `That leaves everything where it is. ${WHAT_TO_CHANGE}`,
  stillLost: 'Short and plain is best: a piece, then a corner, or a way and a count from another piece.',
  allPlaced: 'That’s all of them. Say “done” if they look good.',
};

export const voice: Voice = {
  called: (name) => (/^(?!(the|an?|my) )[a-z]/.test(name) ? `the ${name}` : name),
  places,
  director,
  builder,
  phrases: [],
};
