/** Which letters name a piece, where "a", "e" and "de" are words too, and so are "se" and "ve", which sound like C and B. */
import { OPENING, STOP } from '../tongue/senses.ts';
import type { Naming } from '../tongue/tongue.ts';

const BEFORE_A_NAME = 'la|el|del|al|piece';
const PLACE = 'WAY|UNIT|NUMBER|to|toward|diagonal|more|THE|and|by|on|just';

/** "La de va arriba" and "la columna de, fila dos", but not "la de arriba". */
const SPOKEN_AS_PIECE = [
  'be|uve|ce|efe|ge|hache',
  `<${BEFORE_A_NAME} de|se|ve >!WAY|THE|al|middle|on|PIECE|more|its|UNKNOWN|this|there|a|opposite|inner|before|after|behind|toward|until`,
  `<${BEFORE_A_NAME} de|se|ve on >!middle`,
  `<${BEFORE_A_NAME} de|se|ve a >!side`,
  `<${BEFORE_A_NAME} de|se|ve la|lo >is|move`,
  `<${BEFORE_A_NAME} de|se|ve al side >of`,
  `<${BEFORE_A_NAME} se|ve`,
  `<of|between|and|to|column|with|from de >${STOP}`,
  '<column de >row',
  `<${OPENING} de >is|just`,
  `<${OPENING}|PUT de on >!middle`,
];

/** "Debajo d la B", "arriba e izquierda". */
const WORDS = [
  '<WAY|side|UNIT|corner|middle|edge|end|near|opposite|more|diagonal|1|start|away >!CAPITAL d >THE|PIECE|it|all|NUMBER',
  `<WAY|side|UNIT|corner|middle|near|opposite|diagonal >!CAPITAL d LETTER >!THE|SIDEWAYS`,
  '<UNIT|corner|edge|side >!CAPITAL d >top|bottom|above|below|al|on|middle|away|gap',
  `<WAY|PIECE|UNIT|corner >!CAPITAL e >izquierda|izquierdo|inferior|inmediatamente|intercambia|igual`,
  '<plan|vitamina LETTER',
];

/** "A dos casillas de B va C" begins with a preposition, and "A dos casillas sobre B" with a piece. */
const A_AS_WORD = [
  `a ${PLACE}* of|from? THE? LETTER|PIECE ,|CHAT? is THE|to? LETTER|PIECE >!THE|NUMBER|its`,
  '<touch|opposite|from|nearest|next|near|diagonal a >LETTER|PIECE|THE',
  '<va|vas|van|vamos|voy|back|start a >is|move|swap|change|remove|stay|CHAT',
  '<change|swap|move|remove|up|down|PUT|stay >!CAPITAL a >!a|de|d LETTER >by|with',
  `<${OPENING} >!CAPITAL a >!a LETTER move WAY? it`,
  '<que a THE >SIDEWAYS',
  '<move|up|down|PUT >!CAPITAL a >!a|SPOKEN LETTER >NUMBER|END|.|just|on|toward',
  '<change|swap >!CAPITAL a a >by|with',
  '<PIECE >!CAPITAL a LETTER >hay',
  '<WAY a >WAY',
  '<PIECE a >WAY',
  'a >ver|partir|mano|medio|mitad|continuacion|tope|salto|through|side',
];

const A_AS_PIECE = [
  `<${BEFORE_A_NAME}|of|between|from|to|sobre|bajo|with|que|by a`,
  `a >${STOP}|is|move|on|just|touch|between|a|al|of|by|above|below|top|bottom|no|has|diagonal|toward|until|se|sorry`,
  '<column a >row',
  'a LETTER >!a LETTER',
  'a la|lo >is|move',
];

const A_AS_SUBJECT = [
  'a >WAY|corner|row|column|same|NTH|last|middle|more|all|opposite|aligned|debe|tambien',
  '>!AMONG-CAPITALS a NUMBER UNIT? to|toward|more|by|on|diagonal|THE* >WAY',
  '>CAPITAL a NUMBER UNIT? to|toward|more|by|on|diagonal|THE* >WAY',
];

export const naming: Naming = {
  letters: { B: 'be ve uve', C: 'ce se', D: 'de', F: 'efe', G: 'ge', H: 'hache' },
  letterRules: [
    ['word', ['>ACCENTED LETTER', ...WORDS]],
    ['piece', SPOKEN_AS_PIECE],
    ['word', ['SPOKEN']],
    ['piece', ['>!a LETTER', 'TELLING', `<${BEFORE_A_NAME} a`]],
    ['word', A_AS_WORD],
    ['piece', [...A_AS_PIECE, ...A_AS_SUBJECT.map((rule) => `<${OPENING} ${rule}`)]],
    ['word', ['AFTER-A-PIECE', '<it|them|no|sorry a']],
    ['piece', [...A_AS_SUBJECT.map((rule) => `<is|move|CHAT|up|down ${rule}`), '<move|up|down a NUMBER']],
    ['word', ['a']],
  ],
  looks: {
    A: 'rojo roja colorado círculo redondo redonda bola pelota disco',
    B: 'azul celeste cuadrado',
    C: 'amarillo amarilla hexágono',
    D: 'morado morada violeta lila púrpura pentágono',
    E: 'rosa rosado rosada fucsia estrella',
    F: 'verde escudo',
    G: 'naranja anaranjado triángulo',
    H: 'marrón café corazón',
  },
  articles: ['el', 'la', 'los', 'las', 'un', 'una'],
  synonyms: [
    'gato gata minino michi',
    'perro perra cachorro',
    'pez pescado',
    'platano banana banano',
    'coche carro auto',
    'barco bote barca velero',
    'cometa papalote barrilete',
    'escuela colegio cole',
    'concha caracola',
    'bicicleta bici',
  ].map((synonyms) => synonyms.split(' ')),
  stemsOf(word) {
    const singular = word.replace(/s$/, '');
    const whole = singular.replace(/it([oa])$/, '$1').replace(/qu(?=[oa]$)/, 'c');
    return [
      whole,
      word.replace(/es$/, ''),
      word.replace(/e?cit[oa]$/, ''),
      word.replace(/it[oa]s?$/, ''),
      word.replace(/ces$/, 'z'),
      `${word}s`,
    ];
  },
  noName: [
    '<NUMBER cuadrado|cuadrados|cuadradito|cuadraditos',
    'cuadrado >central|del|de|empty|que',
    '<salto de caballo',
  ],
  asName: [
    '<START|BREAK|CHAT NAMED >is|just|and|,|to|on|NUMBER|WAY|touch|between',
    '<PUT|move|swap|change|remove|up|down NAMED',
    '<al NAMED >move|remove',
    `<of|sobre|bajo|touch|between|with|and|that|al|by NAMED >${STOP}|on|to|just|is`,
  ],
  leadIn: 'bajo',
};
