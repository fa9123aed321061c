/** What French adds to the common slips. "B a 2 voisins", "de deux" and "il y en a 3" are no coordinates. */
import { COMMON_MARKS, COMMON_SLIPS } from '../tongue/slips.ts';
import type { Marks, Refereeing } from '../tongue/tongue.ts';

const PREPOSITIONS: Marks = {
  INTO: ['<!y|il|elle|=on|n|j|t|m|qui|tu en', '<INTO HESITATION'],
};

const HOMONYMS: Marks = {
  HOMONYM: [
    'ELIDED',
    '<!INTO >!PIECE|UNKNOWN LETTER >!GLUED',
    '>ACCENTED a >!NUMBER',
    '<!INTO >!ACCENTED ce|de',
    // "La colonne a trois pièces"
    '<UNIT >!CAPITAL LETTER-A NUMBER >piece|cell|touch|empty|gap',
  ],
  COUNT: [
    'NUMBER >seconde|secondes|minutes|h|saut|petit|seul|seule|pas|tout|point|points|chose',
    // The article
    'un|une >UNKNOWN|PIECE|NTH|CHAT|good|wrong',
  ],
  // As dictation mishears them
  RANK: ['<LETTER|row de|d|doux|troyes|troie|toi|cat|quat|hein >END|.'],
};

const SLIPS: Refereeing['slips'] = [
  [
    'coordinate',
    [
      // "En c'est trois"
      '<INTO c est|et RANK',
      '<INTO des|ses|ces|sait|baie RANK >!UNIT',
      'l GLUED? RANK PAUSE? LETTER-C RANK',
      'croisement|intersection of ARTICLE? FILE and of? ARTICLE? FIGURE',
      'coordonnee|coordonnees PAUSE|is* NUMBER PAUSE|and? NUMBER?',
    ],
  ],
  ['row', ['<!WHICH row du|de ARTICLE? >!ARTICLE FIGURE >END|BREAK', 'l >GLUED FIGURE']],
  ['column', ['<INTO >!a FILE >END|.', 'column de la lettre FILE']],
  [
    'code',
    ['NTH lettre de l alphabet', 'NUMBER du|sur ARTICLE? pave|clavier|telephone', 'touche >!COUNT|ARTICLE NUMBER'],
  ],
];

export const refereeing: Refereeing = {
  marks: [PREPOSITIONS, HOMONYMS, ...COMMON_MARKS],
  slips: [...COMMON_SLIPS, ...SLIPS],
  ordinals: [
    'NTH row|column|cell',
    '<!un|une NTH to|on? start|from',
    '<!un|une >!1st NTH to|on|of THE? WAY',
    '<row|column|cell , THE? >!1st NTH >END|.',
    'before -? last',
  ],
  distances: ['NTH UNIT? to|on|toward|-|THE* WAY|diagonal|start|after|from of|THE* PIECE|it'],
  labels: 'colonne ligne rangee un deux trois quatre cinq six'.split(' '),
  letters: [],
  homophones: [],
  leads: ['en', 'dans', 'case', 'va'],
  misheard: [['[ck]oll?onn?es?', 'colonne']],
};
