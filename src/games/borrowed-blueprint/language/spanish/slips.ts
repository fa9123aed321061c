/** What Spanish adds to the common slips. "A dos casillas", "de dos en dos" and "sube la be dos" are no coordinates. */
import { COMMON_MARKS, COMMON_SLIPS } from '../tongue/slips.ts';
import type { Marks, Refereeing } from '../tongue/tongue.ts';

const STOP = 'END|BREAK|CHAT';

const PREPOSITIONS: Marks = {
  // "Esa fila" needs no number
  WHICH: ['esa|esta|aquella|cada', 'ARTICLE row|column una >!END|BREAK'],
  INTO: ['<!NUMBER en', '<INTO HESITATION', '<INTO la|el >!NUMBER'],
  // "En la de dos más arriba"
  THAT: ['<THE >SPOKEN LETTER-D NUMBER UNIT|more'],
  // Where a piece is sent
  GOAL: ['<PIECE|it|va to', '<GOAL ARTICLE'],
  // What stands before a piece that is to be moved by a count
  MOVING: ['<move up|down', 'move', '<MOVING ARTICLE|THIS|piece|a'],
  // What leads from a row or a column to its label
  MARKED: ['marcada|marcado|numerada|llamada|pone|dice|llama|lleva|has|senalada'],
  // "B de Barcelona"
  LIKE: ['<LETTER de|como >INITIAL UNKNOWN|CHAT|knight|MISSPELT'],
};

const HOMONYMS: Marks = {
  HOMONYM: [
    'THAT',
    '<!INTO >!PIECE|UNKNOWN LETTER >!GLUED',
    '<MOVING LETTER >!GLUED',
    '<!INTO >ACCENTED LETTER',
    '<de >!CAPITAL LETTER-A >!GLUED NUMBER >END|BREAK',
  ],
  COUNT: [
    'NUMBER >segundo|segundos|minutos|minuto|salto|saltos|solo|sola|punto|puntos|cosa|cosas|intentos|menos|vez|par',
    'NUMBER by|toward|until|to ARTICLE|its? >WAY|side|este',
    'NUMBER y media',
    'NUMBER en NUMBER',
    '<NUMBER x|por NUMBER',
    'NUMBER x|por NUMBER',
    // The article
    'un >!END',
    '<LETTER una',
    'una >UNKNOWN|PIECE|NTH|CHAT|good|wrong|that',
    // The hour, and how many there are
    '<las|hay|tiene|tienen|quedan|faltan NUMBER',
  ],
};

const SLIPS: Refereeing['slips'] = [
  [
    'coordinate',
    [
      `<GOAL FILE PAUSE? FIGURE >${STOP}`,
      '<PIECE|to|cell de|se|ve FIGURE >END|BREAK',
      '<cell a FIGURE >END|BREAK',
      `<INTO bravo|eco PAUSE? FIGURE >${STOP}`,
      '<INTO FILE larga|grande|alta|mayuscula|minuscula PAUSE? FIGURE',
      '<INTO FILE con|del|PAUSE ARTICLE? FIGURE',
      'FILE LIKE WORD con ARTICLE? FIGURE',
      'NTH letra PAUSE|and|THE* LABEL RANK',
      'LABEL is THE? FILE PAUSE|and|THE* LABEL is THE? RANK',
      `<INTO ARTICLE >!COUNT SMALL PAUSE? >!COUNT SMALL >${STOP}`,
      `<INTO ARTICLE RANK PAUSE|con? FILE >${STOP}`,
      '<INTO|GOAL ARTICLE? RANK de|se|ve >END|.',
      'f GLUED? RANK PAUSE? LETTER-C RANK',
      'cruce|interseccion|cruzan of? ARTICLE? FILE and|con ARTICLE? FIGURE',
      'coordenada|coordenadas PAUSE|is* NUMBER PAUSE|and? NUMBER?',
      'coordenada|coordenadas PAUSE|is* LETTER PAUSE? NUMBER',
    ],
  ],
  [
    'row',
    [
      '<!WHICH row del ARTICLE? FIGURE >END|BREAK',
      '<!WHICH line LABEL|#|°* FIGURE',
      'row of WAY , la >!ARTICLE FIGURE >END|BREAK',
      'row of THE? PIECE is THE FIGURE >END|BREAK',
      '<THE line RANK >!cell|step|more|gap',
      '<INTO|THE horizontal FIGURE',
      '<!WHICH row =no|LABEL .? RANK >!cell|step|more',
      'row que|where? se? MARKED con? el|LABEL LABEL? RANK',
      `row que|where? se? pone|dice|llama RANK >${STOP}|to|on`,
      '<INTO LETTER-F >GLUED FIGURE',
    ],
  ],
  [
    'column',
    [
      'column de la letra FILE >END|.',
      '<!WHICH column =no|LABEL .? FIGURE',
      'column que|where? se? MARKED con? THE? LABEL FILE|RANK',
      `column que|where? se? pone|dice|llama|marcada con? THE? FILE|RANK >${STOP}`,
      'column of THE? PIECE is THE FILE|FIGURE >END|.',
      `<THE vertical FILE >${STOP}`,
      '<row , THE? letra FILE >END|.',
    ],
  ],
  ['square', ['<!WHICH cell =no|LABEL .? >!COUNT|ARTICLE NUMBER']],
  [
    'code',
    [
      'NTH letra del abecedario|alfabeto',
      'NUMBER del|en ARTICLE? teclado|telefono|movil|celular',
      'tecla >!COUNT|ARTICLE NUMBER',
    ],
  ],
];

export const refereeing: Refereeing = {
  marks: [PREPOSITIONS, HOMONYMS, ...COMMON_MARKS],
  slips: [...COMMON_SLIPS, ...SLIPS],
  ordinals: [
    'NTH last? row|column|line|cell',
    '<row|column|line NTH',
    '<!un NTH contando|start|from',
    '<THE NTH by|of THE? WAY',
    '<row|column|cell|WAY ,? THE >!1st NTH >END|.',
    'NTH last',
  ],
  distances: [
    '<en NTH lugar >,|THE|PIECE',
    'NTH UNIT? to|on|toward|by|contando|THE* WAY|diagonal|start|after|from of|THE* PIECE|it',
  ],
  labels: 'columna fila renglon hilera uno dos tres cuatro cinco seis'.split(' '),
  letters: [],
  homophones: [],
  leads: ['en', 'casilla', 'va', 'la'],
  misheard: [['[ck]olu(?:nm|n|m)a', 'columna']],
};
