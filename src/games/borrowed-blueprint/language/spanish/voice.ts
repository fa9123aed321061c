/** The bots say "tú", in words that are at home on both sides of the Atlantic. None has to agree with a name's gender. */
import { at, capitalised } from '#base';
import type { Leg } from '../meaning/places.ts';
import type { Voice } from '../tongue/voice.ts';
import { agreeing, called, of, PACK_NAMES, the, to } from './nouns.ts';

const NUMBERS = ['cero', 'una', 'dos', 'tres', 'cuatro', 'cinco'];

const WAYS = {
  up: { side: 'arriba', line: 'de arriba', beside: 'encima', toward: 'hacia arriba', compass: 'norte', hour: 'doce' },
  down: { side: 'abajo', line: 'de abajo', beside: 'debajo', toward: 'hacia abajo', compass: 'sur', hour: 'seis' },
  left: {
    side: 'a la izquierda',
    line: 'de la izquierda',
    beside: 'a la izquierda',
    toward: 'a la izquierda',
    compass: 'oeste',
    hour: 'nueve',
  },
  right: {
    side: 'a la derecha',
    line: 'de la derecha',
    beside: 'a la derecha',
    toward: 'a la derecha',
    compass: 'este',
    hour: 'tres',
  },
};

const squares = (count: number) => `${at(NUMBERS, count)} ${count > 1 ? 'casillas' : 'casilla'}`;
/** "dos casillas hacia arriba y una casilla a la izquierda". */
const route = (legs: readonly Leg[]) =>
  legs.map(({ way, count }) => `${squares(count)} ${WAYS[way].toward}`).join(' y ');
/** "dos casillas por encima de la B". */
const counted = (landmark: string, { way, count }: Leg) =>
  `${squares(count)} ${way === 'up' || way === 'down' ? 'por ' : ''}${WAYS[way].beside} ${of(landmark)}`;

/** "debajo y a la derecha". */
const ways = (legs: readonly Leg[]) => legs.map(({ way }) => WAYS[way].beside).join(' y ');

const places: Voice['places'] = {
  feature({ kind, upright, sideways, legs }) {
    const [row, column] = [WAYS[upright], WAYS[sideways]];
    const quarter = `${row.line} ${column.side}`;
    return {
      corner: `en la esquina ${quarter}`,
      'outer-row': `en la fila ${row.line}, junto a la esquina ${column.line}`,
      'outer-column': `en la columna ${column.line}, junto a la esquina ${row.line}`,
      'mid-row': `en el centro de la fila ${row.line}`,
      'mid-column': `en el centro de la columna ${column.line}`,
      centre: 'en la casilla del centro',
      remote: `${route(legs)} desde la esquina ${quarter}`,
      middle: `en la casilla ${quarter} de las cuatro del centro`,
    }[kind];
  },
  between: (one, other) => ({
    plain: [`entre ${the(one)} ${/^h?[ií](?![aeo])/i.test(other) ? 'e' : 'y'} ${the(other)}`],
  }),
  beside(landmark, { way }) {
    const { beside, compass, hour } = WAYS[way];
    return {
      plain: [`justo ${beside} ${of(landmark)}`, `inmediatamente ${beside} ${of(landmark)}`],
      counted: [counted(landmark, { way, count: 1 })],
      fancy: [`justo al ${compass} ${of(landmark)}`, `junto ${to(landmark)}, a las ${hour}`],
    };
  },
  inLine(landmark, { way, count }) {
    const { beside, compass } = WAYS[way];
    return {
      counted: [counted(landmark, { way, count }), `${beside} ${of(landmark)}, con ${squares(count - 1)} en medio`],
      fancy: [`${at(NUMBERS, count)} pasos al ${compass} ${of(landmark)}`],
    };
  },
  diagonal: (landmark, legs) => ({
    counted: [
      `${route(legs)} desde ${the(landmark)}`,
      `a una casilla en diagonal, ${legs.map(({ way }) => WAYS[way].side).join(' ')} ${of(landmark)}`,
    ],
  }),
  knight: (landmark, legs) => ({
    counted: [`${route(legs)} desde ${the(landmark)}`],
    fancy: [`a un salto de caballo ${of(landmark)}: ${route(legs)}`],
  }),
};

const goes = (piece: string) => agreeing(piece, 'va', 'van');
const statement = (piece: string, place: string) => `${capitalised(agreeing(piece, 'está', 'están'))} ${place}`;

const director: Voice['director'] = {
  openings: [
    (piece, place) => `${capitalised(goes(piece))} ${place}`,
    (piece, place) => `Pon ${the(piece)} ${place}`,
    (piece, place) => `Coloca ${the(piece)} ${place}`,
    statement,
  ],
  onwardOpenings: [
    (piece, place) => `Ahora, ${goes(piece)} ${place}`,
    (piece, place) => `Luego pon ${the(piece)} ${place}`,
  ],
  statement,
  praise: ['', '', 'Bien. ', 'Sí. ', 'Perfecto. '],
  done: 'Listo',
  endings: ['Todo está bien. ¡Listo!', 'Perfecto, hemos terminado.', '¡Muy bien, ya está!'],
  explanations: {
    sides: 'Tu izquierda y tu derecha, según miras la cuadrícula.',
    compass: 'El norte es la parte de arriba de la cuadrícula, y el este queda a tu derecha.',
    clock: 'Como en un reloj: las doce están arriba, y las tres, a la derecha.',
    knight: 'Una L: dos casillas en una dirección, y luego una hacia un lado.',
    middle: 'El centro es lo que queda más lejos de los bordes.',
    counting: 'Cuenta los pasos. La casilla de salida no cuenta.',
  },
  yes: 'Sí. ',
  no: 'No. ',
  takeOff: (piece) => `Quita ${the(piece)}. `,
  isGood: (piece) => `${capitalised(agreeing(piece, 'está', 'están'))} bien. `,
  nudge: (piece, legs) => `Casi. Mueve ${the(piece)} ${route(legs)}.`,
  stillToGo: (pieces) => (pieces > 1 ? `Faltan ${pieces} fichas. ` : 'Falta una ficha. '),
};

const WHAT_TO_CHANGE = '¿Qué ficha muevo, y hacia dónde?';
const FLAT = 'La cuadrícula es plana: mejor di «encima de» o «debajo de».';
const where = (piece: string) => `¿Dónde pongo ${the(piece)}?`;
const unplaced = (piece: string) => `Todavía no he puesto ${the(piece)}`;

const builder: Voice['builder'] = {
  questions: {
    'which-piece': () => '¿De qué ficha hablas?',
    'what-next': () => '¿Cuál es la siguiente ficha, y dónde va?',
    'what-to-change': () => WHAT_TO_CHANGE,
    'too-much': () => '¡Son muchas cosas a la vez! Ficha por ficha, por favor.',
    'other-language': () => '¡Jugamos en español! Prueba así: «La A va en la esquina de arriba a la izquierda».',
    where: ({ piece }) => where(piece),
    unplaced: ({ piece }) => `${unplaced(piece)}. ${where(piece)}`,
    'from-where': ({ piece }) => `Para ${the(piece)}, ¿desde dónde cuento?`,
    'nothing-fits': ({ piece }) => `Ninguna casilla encaja con eso. ${where(piece)}`,
    'which-corner': ({ piece }) => `¿En qué esquina pongo ${the(piece)}?`,
    'which-middle': ({ piece }) =>
      `¿En qué casilla del centro pongo ${the(piece)}: arriba o abajo, a la izquierda o a la derecha?`,
    'which-square': ({ piece }) =>
      `Hay varias casillas posibles para ${the(piece)}. ¿Desde dónde cuento, hacia dónde y cuántas casillas?`,
    'which-of-two': ({ piece, axis }) =>
      `Hay dos casillas posibles para ${the(piece)}: ¿${axis === 0 ? 'la de la izquierda o la de la derecha' : 'la de arriba o la de abajo'}?`,
    'how-far-along': ({ piece, axis }) =>
      `¿A cuántos pasos del borde ${axis === 0 ? 'izquierdo' : 'de arriba'} pongo ${the(piece)}?`,
    'which-way': ({ piece, other }) => `¿A qué lado ${of(other)} pongo ${the(piece)}?`,
    'how-far': ({ piece, other, legs }) =>
      other
        ? `¿Pongo ${the(piece)} justo ${ways(legs)} ${of(other)}? Si no, ¿a cuántas casillas?`
        : `¿Muevo ${the(piece)} una sola casilla? Si no, ¿cuántas?`,
    'unplaced-landmark': ({ piece, other }) =>
      `${unplaced(piece)}, así que ${agreeing(other, 'tiene', 'tienen')} que esperar. ${where(piece)}`,
    taken: ({ piece, other }) => `En esa casilla ya tengo ${the(other)}. ¿Pongo ${the(piece)} en su lugar?`,
    'blacked-out': ({ guess }) =>
      guess
        ? `El árbitro ha tapado parte del mensaje. ${guess}`
        : 'El árbitro lo ha tapado. ¿Puedes decirlo de otra forma?',
    'not-followed': ({ piece, guess, word }) => {
      const doubt = word ? `No entiendo «${word}».` : 'Creo que no lo he entendido todo.';
      return `${/^(?:delante|detras)$/.test(word) ? FLAT : doubt} ${guess || (piece ? where(piece) : WHAT_TO_CHANGE)}`;
    },
  },
  guess: (piece, place) => (place ? `¿Pongo ${the(piece)} ${place}?` : `¿Quito ${the(piece)}?`),
  saidBack: {
    placed: (piece, place) => `De acuerdo, pongo ${the(piece)} ${place}.`,
    moved: (piece, legs) => `De acuerdo, muevo ${the(piece)} ${route(legs)}.`,
    removed: (piece) => `De acuerdo, quito ${the(piece)}.`,
  },
  nothingMoved: `Con eso no se mueve nada. ${WHAT_TO_CHANGE}`,
  stillLost: 'Lo más fácil: una ficha y una esquina, o una dirección y cuántas casillas hay desde otra ficha.',
  allPlaced: 'Ya está todo puesto. Di «listo» si te parece bien.',
};

export const voice: Voice = {
  called,
  places,
  director,
  builder,
  packNames: PACK_NAMES,
  phrases: [
    'en la esquina',
    'arriba',
    'abajo',
    'a la izquierda',
    'a la derecha',
    'en el centro',
    'justo',
    'encima de',
    'debajo de',
    'a la izquierda de',
    'a la derecha de',
    'al lado de',
    'entre',
    'una casilla',
    'dos casillas',
  ],
};
