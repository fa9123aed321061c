/** The bots say "tu". No sentence has a word that would have to agree with a name's gender. */
import { at, capitalised } from '#base';
import type { Leg } from '../meaning/places.ts';
import type { Voice } from '../tongue/voice.ts';
import { agreeing, called, of, PACK_NAMES } from './nouns.ts';

const NUMBERS = ['zéro', 'une', 'deux', 'trois', 'quatre', 'cinq'];

const WAYS = {
  up: {
    side: 'en haut',
    line: 'du haut',
    beside: 'au-dessus',
    toward: 'vers le haut',
    compass: 'au nord',
    hour: 'midi',
  },
  down: {
    side: 'en bas',
    line: 'du bas',
    beside: 'en dessous',
    toward: 'vers le bas',
    compass: 'au sud',
    hour: 'six heures',
  },
  left: {
    side: 'à gauche',
    line: 'de gauche',
    beside: 'à gauche',
    toward: 'vers la gauche',
    compass: 'à l’ouest',
    hour: 'neuf heures',
  },
  right: {
    side: 'à droite',
    line: 'de droite',
    beside: 'à droite',
    toward: 'vers la droite',
    compass: 'à l’est',
    hour: 'trois heures',
  },
};

const squares = (count: number) => `${at(NUMBERS, count)} ${count > 1 ? 'cases' : 'case'}`;
const leg = ({ way, count }: Leg) => `${squares(count)} ${WAYS[way].toward}`;
/** "deux cases vers le haut et une case vers la gauche". */
const route = (legs: readonly Leg[]) => legs.map(leg).join(' et ');
/** "de deux cases vers le haut et d’une case vers la gauche". */
const by = (legs: readonly Leg[]) => legs.map((one) => of(leg(one))).join(' et ');

/** "en dessous et à droite". */
const ways = (legs: readonly Leg[]) => legs.map(({ way }) => WAYS[way].beside).join(' et ');

const places: Voice['places'] = {
  feature({ kind, upright, sideways, legs }) {
    const [row, column] = [WAYS[upright], WAYS[sideways]];
    const quarter = `${row.side} ${column.side}`;
    return {
      corner: `dans le coin ${quarter}`,
      'outer-row': `sur la ligne ${row.line}, à côté du coin ${column.line}`,
      'outer-column': `dans la colonne ${column.line}, à côté du coin ${row.line}`,
      'mid-row': `au milieu de la ligne ${row.line}`,
      'mid-column': `au milieu de la colonne ${column.line}`,
      centre: 'dans la case du milieu',
      remote: `${route(legs)} à partir du coin ${quarter}`,
      middle: `dans la case ${quarter} des quatre cases du milieu`,
    }[kind];
  },
  between: (one, other) => ({ plain: [`entre ${one} et ${other}`] }),
  beside(landmark, { way }) {
    const { beside, compass, hour } = WAYS[way];
    return {
      plain: [`juste ${beside} ${of(landmark)}`, `directement ${beside} ${of(landmark)}`],
      counted: [`une case ${beside} ${of(landmark)}`],
      fancy: [`juste ${compass} ${of(landmark)}`, `contre ${landmark}, à ${hour}`],
    };
  },
  inLine(landmark, { way, count }) {
    const { beside, compass } = WAYS[way];
    return {
      counted: [
        `${squares(count)} ${beside} ${of(landmark)}`,
        `${beside} ${of(landmark)}, avec ${squares(count - 1)} entre les deux`,
      ],
      fancy: [`à ${at(NUMBERS, count)} pas ${compass} ${of(landmark)}`],
    };
  },
  diagonal: (landmark, legs) => ({
    counted: [
      `${route(legs)} à partir ${of(landmark)}`,
      `à une case en diagonale ${legs.map(({ way }) => WAYS[way].side).join(' ')} ${of(landmark)}`,
    ],
  }),
  knight: (landmark, legs) => ({
    counted: [`${route(legs)} à partir ${of(landmark)}`],
    fancy: [`à un saut de cavalier ${of(landmark)} : ${route(legs)}`],
  }),
};

const goes = (piece: string) => agreeing(piece, 'va', 'vont');
const is = (piece: string) => agreeing(piece, 'est', 'sont');
const isNot = (piece: string) => agreeing(piece, 'n’est', 'ne sont');
const statement = (piece: string, place: string) => `${capitalised(is(piece))} ${place}`;

const director: Voice['director'] = {
  openings: [
    (piece, place) => `${capitalised(goes(piece))} ${place}`,
    (piece, place) => `Mets ${piece} ${place}`,
    (piece, place) => `Place ${piece} ${place}`,
    statement,
  ],
  onwardOpenings: [
    (piece, place) => `Maintenant, ${goes(piece)} ${place}`,
    (piece, place) => `Ensuite, mets ${piece} ${place}`,
  ],
  statement,
  praise: ['', '', 'Bien. ', 'Oui. ', 'Parfait. '],
  done: 'C’est fini',
  endings: ['Tout est bon. C’est fini !', 'Parfait, on a terminé.', 'Bravo, c’est fini !'],
  explanations: {
    sides: 'Ta gauche et ta droite, quand tu regardes la grille.',
    compass: 'Le nord est en haut de la grille, et l’est est à ta droite.',
    clock: 'Comme sur une horloge : midi est en haut, et trois heures à droite.',
    knight: 'Un L : deux cases dans un sens, puis une case sur le côté.',
    middle: 'Le milieu, c’est le plus loin possible des bords.',
    counting: 'Compte les pas. La case de départ ne compte pas.',
  },
  yes: 'Oui. ',
  no: 'Non. ',
  takeOff: (piece) => `Enlève ${piece}. `,
  isGood: (piece) => `Pour ${piece}, c’est bon. `,
  nudge: (piece, legs) => `Presque. Déplace ${piece} ${by(legs)}.`,
  stillToGo: (pieces) => `Encore ${pieces} ${pieces > 1 ? 'pièces' : 'pièce'}. `,
};

const WHAT_TO_CHANGE = 'Quelle pièce dois-je déplacer, et vers où ?';
const FLAT = 'La grille est plate : dis plutôt « au-dessus de » ou « en dessous de ».';
const where = (piece: string) => `Où dois-je mettre ${piece} ?`;
const unplaced = (piece: string) => `${capitalised(isNot(piece))} pas encore sur la grille`;

const builder: Voice['builder'] = {
  questions: {
    'which-piece': () => 'De quelle pièce parles-tu ?',
    'what-next': () => 'Quelle est la pièce suivante, et où va-t-elle ?',
    'what-to-change': () => WHAT_TO_CHANGE,
    'too-much': () => 'Ça fait beaucoup d’un coup ! Une pièce à la fois, s’il te plaît.',
    'other-language': () => 'On joue en français ! Essaie par exemple : « A va dans le coin en haut à gauche. »',
    where: ({ piece }) => where(piece),
    unplaced: ({ piece }) => `${unplaced(piece)}. ${where(piece)}`,
    'from-where': ({ piece }) => `Pour ${piece}, je compte à partir d’où ?`,
    'nothing-fits': ({ piece }) => `Aucune case ne correspond. ${where(piece)}`,
    'which-corner': ({ piece }) => `Dans quel coin dois-je mettre ${piece} ?`,
    'which-middle': ({ piece }) => `Quelle case du milieu pour ${piece} : en haut ou en bas, à gauche ou à droite ?`,
    'which-square': ({ piece }) =>
      `Plusieurs cases sont possibles pour ${piece}. Dans quelle direction, et à combien de cases de quoi ?`,
    'which-of-two': ({ piece, axis }) =>
      `Deux cases sont possibles pour ${piece} : ${axis === 0 ? 'celle de gauche ou celle de droite' : 'celle du haut ou celle du bas'} ?`,
    'how-far-along': ({ piece, axis }) =>
      `À combien de pas du bord ${axis === 0 ? 'gauche' : 'du haut'} dois-je mettre ${piece} ?`,
    'which-way': ({ piece, other }) => `De quel côté ${of(other)} dois-je mettre ${piece} ?`,
    'how-far': ({ piece, other, legs }) =>
      other
        ? `Je mets ${piece} juste ${ways(legs)} ${of(other)} ? Sinon, à combien de cases ?`
        : `Je déplace ${piece} d’une seule case ? Sinon, de combien ?`,
    'unplaced-landmark': ({ piece, other }) =>
      `${unplaced(piece)}, alors ${agreeing(other, 'attend', 'attendent')}. ${where(piece)}`,
    taken: ({ piece, other }) => `Il y a déjà ${other} sur cette case. Je mets ${piece} à la place ?`,
    'blacked-out': ({ guess }) =>
      guess
        ? `L’arbitre a masqué une partie du message. ${guess}`
        : 'L’arbitre a masqué ça. Peux-tu le dire autrement ?',
    'not-followed': ({ piece, guess, word }) => {
      const doubt = word ? `Je n’ai pas compris « ${word} ».` : 'Je crois que je n’ai pas tout compris.';
      return `${/^(?:devant|derriere)$/.test(word) ? FLAT : doubt} ${guess || (piece ? where(piece) : WHAT_TO_CHANGE)}`;
    },
  },
  guess: (piece, place) => (place ? `Je mets ${piece} ${place} ?` : `J’enlève ${piece} ?`),
  saidBack: {
    placed: (piece, place) => `D’accord, je mets ${piece} ${place}.`,
    moved: (piece, legs) => `D’accord, je déplace ${piece} ${by(legs)}.`,
    removed: (piece) => `D’accord, j’enlève ${piece}.`,
  },
  nothingMoved: `Avec ça, rien ne bouge. ${WHAT_TO_CHANGE}`,
  stillLost:
    'Le plus simple : une pièce, puis un coin, ou une direction et un nombre de cases à partir d’une autre pièce.',
  allPlaced: 'Tout est placé. Dis « c’est fini » si ça te va.',
};

export const voice: Voice = {
  called,
  places,
  director,
  builder,
  packNames: PACK_NAMES,
  phrases: [
    'dans le coin',
    'en haut',
    'en bas',
    'à gauche',
    'à droite',
    'au milieu',
    'juste',
    'au-dessus de',
    'en dessous de',
    'à gauche de',
    'à droite de',
    'à côté de',
    'entre',
    'une case',
    'deux cases',
  ],
};
