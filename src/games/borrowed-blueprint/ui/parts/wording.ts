/** Every sentence on the screens of Borrowed Blueprint. */
import { at } from '../../../../base/lists.ts';
import { capitalised, counted, listOf } from '../../../../ui/words.ts';
import { gradeOf } from '../../cards/fresh.ts';
import { type Card, CELLS, type Cell, type Grid, PIECES, type Piece } from '../../cards/grid.ts';
import type { Act } from '../../rules/bench.ts';
import { type Options, ROUNDS } from '../../rules/options.ts';
import type { Mark, Slip } from '../../rules/scoring.ts';

const MOST_POINTS = ROUNDS * PIECES.length;

const TEAMS = ['Scissors', 'Pencils', 'Rulers', 'Brushes', 'Buttons', 'Tapes', 'Glues', 'Pins', 'Clips', 'Threads'];

export function teamName(team: number): string {
  return TEAMS[team] ?? `Team ${team + 1}`;
}

/** In reading order. Each is a legal clue, so a director can repeat whatever a screen reader says. */
const PLACES = [
  ['top-left corner', 'top edge, left of centre', 'top edge, right of centre', 'top-right corner'],
  ['left edge, above centre', 'middle four, top left', 'middle four, top right', 'right edge, above centre'],
  ['left edge, below centre', 'middle four, bottom left', 'middle four, bottom right', 'right edge, below centre'],
  ['bottom-left corner', 'bottom edge, left of centre', 'bottom edge, right of centre', 'bottom-right corner'],
].flat();

export function placeName(cell: Cell | null): string {
  return cell ? at(PLACES, CELLS.indexOf(cell)) : 'beside the grid';
}

export const MARKS: Readonly<Record<Mark, string>> = {
  hit: 'right',
  miss: 'wrong square',
  off: 'not placed',
  shared: 'shares a square',
  ineligible: 'lost to a slip',
};

const points = (count: number) => counted(count, 'point');
const roundOf = (round: number) => `Round ${round + 1} of ${ROUNDS}`;

function whereIs(piece: Piece, cell: Cell | null, mark?: Mark): string {
  return `${piece}: ${placeName(cell)}${mark ? ` (${MARKS[mark]})` : ''}`;
}

export const boardWords = {
  /** Only a fresh card is known by its grade. */
  title: (card: Card, { deck }: Options) => (deck === 'fresh' ? `${card.name} (${gradeOf(card)})` : card.name),
  card: ({ cells }: Card) => `The card. ${PIECES.map((piece) => whereIs(piece, cells[piece])).join('. ')}.`,
  grid: (grid: Grid, markOf: (piece: Piece) => Mark | undefined) =>
    `The grid. ${PIECES.map((piece) => whereIs(piece, grid[piece], markOf(piece))).join('. ')}.`,
  workbench: 'Your grid. Choose a piece, then a square. Or go to a square with the arrow keys and type a letter.',
  slot: (piece: Piece, cell: Cell | null, mark?: Mark) => `Piece ${whereIs(piece, cell, mark)}`,
  cell: (cell: Cell, pieces: readonly Piece[]) => `${capitalised(placeName(cell))}: ${listOf(pieces) || 'empty'}`,
  holding: (piece: Piece, cell: Cell | null) =>
    `Holding ${piece}. Choose a square${cell ? `, or piece ${piece} again to take it off` : ''}.`,
};

interface Crew {
  readonly director: string;
  readonly builder: string;
}

export const workWords = {
  job: { director: 'You direct', builder: 'You build', listener: 'You listen', helper: 'You help' },
  reading: {
    director: ({ builder }: Crew) => `Study the card, and keep it hidden. No clues yet. You will guide ${builder}.`,
    builder: ({ director }: Crew) => `Hands off for now. Your clues will come from ${director}.`,
    listener: ({ director, builder }: Crew) => `${director} is reading the card, and ${builder} will build it.`,
    helper: ({ builder }: Crew) => `Hands off for now. You will move the pieces for ${builder}.`,
  },
  building: {
    director: ({ builder }: Crew) => `Describe the card with no coordinates. ${builder} is building.`,
    builder: ({ director }: Crew) => `Drag a piece, or tap it and then a square. Follow ${director}.`,
    listener: ({ director, builder }: Crew) => `Ask questions and catch slips. ${director} directs ${builder}.`,
    helper: ({ builder }: Crew) => `Drag or tap the pieces for ${builder}.`,
  },
  unheard: ({ builder }: Crew) => `Type your clues this round. A bot is building for ${builder}, and can’t hear you.`,
  total: (total: number) => counted(total, 'pt'),
  gridOf: ({ builder }: Crew) => `${builder}’s grid`,
  haveRead: 'Ready to direct',
  haveBuilt: 'Done',
  sayDone: 'Say “Done”',
  notReady: 'Not ready',
};

export const lendWords = {
  lend: 'Lend',
  title: 'Lend your controls',
  explanation: 'A listener can move the pieces for you this round. The moves are still yours.',
  takeBack: 'Take back',
  takeBackFrom: (name: string) => `Take back your controls from ${name}`,
};

export const callWords = {
  reset: 'Reset that clue',
  noCallsLeft: 'No calls left this round',
  whose: 'Whose director slipped?',
  yours: '(yours)',
  which: 'Which piece did they name last?',
  slipOn: (piece: Piece) => `Slip on ${piece}`,
  noPiece: 'No piece named yet',
  calledOn: (team: number) => `Called on ${teamName(team)}`,
  choose: (owed: number) => `A slip! Give up ${owed === 1 ? 'a piece' : `${owed} pieces`} before the bell.`,
  giveUp: (piece: Piece) => `Give up ${piece}`,
};

const callerOf = (by: Slip['by'], names: readonly string[]) => (typeof by === 'number' ? at(names, by) : `the ${by}`);
const sentence = (text?: string | null) => (text ? `${capitalised(text).replace(/\.$/, '')}. ` : '');

export function actSentence(act: Act, names: readonly string[]): string {
  const who = callerOf(act.by, names);
  switch (act.type) {
    case 'move':
      return `${who} moved ${whereIs(act.piece, act.cell)}.`;
    case 'say':
      return `${who}: ${act.text}`;
    case 'slip': {
      const cost = act.piece ? `${act.piece} can’t score.` : 'The director must give up a piece.';
      return `Reset that clue! ${sentence(act.reason)}${cost} Called by ${who}.`;
    }
    case 'forfeit':
      return `${who} gave up ${act.piece}. It can’t score.`;
  }
}

export const talkWords = {
  title: 'Your team’s talk',
  empty: 'Only your team sees what is typed here, until the check.',
  blackedOut: '(blacked out)',
  readAloud: 'Read bots’ messages aloud',
  box: 'Message to your team',
  prompt: { director: 'Give a clue', builder: 'Ask a question', listener: 'Ask a question' },
  tooEarly: 'No talk yet',
  send: 'Send',
  sendAnyway: 'Send anyway',
  warning: (reason: string | null) => `That would be a slip. ${sentence(reason)}Say it another way?`,
};

export const checkWords = {
  card: 'The card',
  heading: (round: number) => `Round ${round + 1}: the check`,
  gained: (count: number) => `+${count}`,
  total: (total: number) => `Total ${total}`,
  you: 'You',
  belongs: 'where it belongs',
  key: 'What the marks mean',
  everything: 'The card and every grid',
  notes: 'Slips, clues and talk',
  review: 'Clues and talk',
  slips: 'Slips',
  slip({ by, piece, isChosen, reason }: Slip, names: readonly string[]): string {
    const named = isChosen ? `gave up ${piece}` : `lost ${piece}`;
    const cost = piece ? named : 'lost a point, as no piece was given up';
    return `${cost}. ${sentence(reason)}Called by ${callerOf(by, names)}.`;
  },
  overrule: 'Overrule',
  overruled: 'Overruled',
  missed: 'Did the referee miss a slip?',
  pointing: 'Point to a clue',
  hostDecides: 'Which clue was a slip? The host decides whether it costs a piece.',
  flagged: (name: string) => `${name} thinks it was a slip.`,
  charge: 'Charge',
  charging: 'Charge a slip',
  whichClue: 'Which clue was a slip?',
  abridged: 'There was more than fits here. The game’s record has it all.',
  movedBy: 'Moved by',
  tryThis: 'Try',
  quoted: (text: string) => `“${text}”`,
  talk: 'The talk',
  next: 'Next round',
  finish: 'See the result',
  readyCount: (ready: number, all: number) => `${ready} of ${all} ready`,
};

export const stageWords = {
  read: 'Directors, read the card',
  build: 'Describe it. Build it.',
  aside: 'Corners, edges and neighbours are fair. Coordinates are not.',
  directs: 'directs',
  builds: 'builds',
  listening: (names: readonly string[]) => `with ${listOf(names)}`,
  ready: 'Ready',
  points,
};

const MOST_WINNERS_NAMED = 3;

export const finaleWords = {
  title: 'The final count',
  round: (round: number) => `Round ${round + 1}`,
  after: (rounds: number) => (rounds > 0 ? `After ${rounds} of ${ROUNDS} rounds` : 'No round was checked'),
  outOf: (rounds: number) => `of ${rounds * PIECES.length}`,
  winner: 'Winner',
  together: (total: number) => `${total} out of ${MOST_POINTS} together`,
  won(teams: readonly number[], total: number): string {
    const who = teams.length > MOST_WINNERS_NAMED ? `${teams.length} teams` : listOf(teams.map(teamName));
    return `${who} ${teams.length > 1 ? 'share the win' : 'win'} with ${points(total)}`;
  },
  columns: { player: 'Player', team: 'Team', total: 'Total' },
};

export const newsWords = {
  over: 'The end',
  round: roundOf,
  crew: ({ director, builder }: Crew) => `${director} directs and ${builder} builds`,
  build: 'Building has begun.',
  card: ({ name }: Card) => `The card was ${name}.`,
  scored: (team: number, gained: number) => `${teamName(team)} scored ${points(gained)}.`,
  joined: (name: string, team: number) => `${name} joins ${teamName(team)}.`,
  flagged: (name: string, team: number) => `${name} pointed to a clue by ${teamName(team)}.`,
  charged: (team: number, gained: number) => `The host charged a slip: ${teamName(team)} now score ${points(gained)}.`,
  overruled: (team: number, gained: number) =>
    `The host overruled a slip: ${teamName(team)} now score ${points(gained)}.`,
};

export const setupWords = {
  title: 'Teams',
  count: 'Number of teams',
  countChoice: (count: number) => (count === 1 ? '1 team (co-operative)' : `${count} teams`),
  shuffle: 'Shuffle teams',
  againstBots: 'People against bots',
  cooperative: `One team is the co-operative game: six cards, and a total out of ${MOST_POINTS}.`,
  overheard: 'Two teams on one call should type, or each will hear the other.',
  order: 'The first in a team directs and the second builds. Jobs move down the list each round.',
  otherPeople: (chosen: number, here: number) =>
    `These teams were chosen for ${counted(chosen, 'player')}, and do not fit the ${here} here. Shuffle to deal new ones.`,
  tooFew: 'Rival teams need four players. Wait for another, or choose 1 team.',
  howTo: 'Tap a player to move them.',
  firstJobs: ['directs', 'builds'],
  moving: (name: string) => `Move ${name}`,
  earlier: 'Earlier',
  later: 'Later',
  team: 'Team',
};

export const companionWords = {
  round: roundOf,
  earlier: 'Previous round',
  later: 'Next round',
  show: 'Directors: show the card',
  hide: 'Hide the card',
  hidden: 'The card is face down',
  clock: 'Clock',
  stage: { read: 'Read', build: 'Build', check: 'Hands off!' },
  start: 'Start',
  pause: 'Pause',
  reset: 'Reset the clock',
  mayDim: 'Touch the screen now and then, or it may sleep through the bell.',
  sheet: 'Score sheet',
  right: 'Alone in the right square',
  ineligible: 'Lost to a slip',
  points,
  addTeam: 'Add a team',
  removeTeam: 'Remove one',
  newGame: 'New game',
  confirm: 'Wipe the scores and deal new cards',
};

export const rulesWords = {
  aim: 'One of you sees a card. Another builds it from words alone. Six rounds; the highest total wins.',
  steps: [
    { title: 'Read', text: 'Each team’s director studies the same secret card. Nobody speaks or moves yet.' },
    {
      title: 'Build',
      text: 'The director describes and the builder places. Anyone may ask. Left is the builder’s left.',
    },
    { title: 'Check', text: 'A point for each piece that is alone in its exact square. Then the jobs move on.' },
  ],
  fair: 'Say',
  fairClues: [
    'Corners and edges: “in the top-left corner”.',
    'Distances: “two squares to the right”.',
    'Neighbours: “diagonally below it”.',
  ],
  foul: 'Never',
  foulClues: [
    'A coordinate, such as “B2”.',
    'A row number or a column letter.',
    'A code, pointing, drawing or miming.',
  ],
  slips: 'Slips',
  together: `With one team you play together, for a total out of ${MOST_POINTS}.`,
  keys: 'On a keyboard, go to a square with the arrows and type a letter to put that piece there. Delete clears it.',
};

export const lessonWords = {
  waiting: 'You build first. Your team-mate is reading a secret card, and will describe it to you.',
  firstPiece: 'Read the clue. Then drag that letter to its square, or tap the letter and the square.',
  morePieces: 'Keep going. If a clue is unclear, ask: “where does C go?”',
  built: 'All six are down. If there is no correction, press Done.',
  checked: 'The card is laid over your grid: a point for each tick. Next, the jobs swap.',
  reading:
    'Now you direct, and get three pieces placed. In a real game, a coordinate such as “B2” costs you that piece.',
  firstClue: (clue: string) => `Use corners, edges and neighbours. Type “${clue}”`,
  moreClues: (clue: string) => `A tick means it is right. Now try “${clue}”`,
};
