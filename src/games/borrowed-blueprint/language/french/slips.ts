/** What French adds to the common slips, with the classes of `marks.ts`. */
import { COMMON_SLIPS } from '../tongue/slips.ts';
import type { Refereeing } from '../tongue/tongue.ts';
import { LAYERS } from './marks.ts';

const STOP = 'END|.|,|and|but|later|not|stp|svp|merci|vite|s|je';
const LAST = 'END|.|stp|svp';
const LABELLED = 'LABEL|marque|marquee|note|notee|nomme|nommee|appelle|appelee|ecrit|numerotee|indique|intitulee';
/** What may stand between "la ligne" and its label: "la ligne qui porte le numéro 4". */
const HAVING = 'that|ou|dont|is|with|of|porte|portant|a|y|il|s|c|=on|CHAT|ARTICLE*';
const SIGNAL = 'toc|tap|bip|clap|tic|pouet|ding|👏';

const COORDINATES = [
  // "En c'est trois", "le E c'est des trois"
  '<INTO c est|et RANK',
  '<INTO FILE PAUSE|and|later|ARTICLE* FIGURE',
  `<is|sur|dans|to des|ses|ces|sait FIGURE >${LAST}`,
  // "C'est la d quatre", "non b 3 pas b 2", "b 2 pour le C"
  `<la|case FILE PAUSE? FIGURE >${STOP}|pour`,
  `<dans|sur THE >!a FILE FIGURE >${LAST}`,
  `<la RANK -? FILE >${STOP}`,
  `<START|no|not|sorry|,|.|and >!ELIDED FILE -? >!un|une FIGURE >${STOP}|pour`,
  '<START >!a FILE -? FIGURE >c',
  `<START|no|sorry|, >!un|une FIGURE -? >!a FILE >${LAST}`,
  `<AT|PIECE >!a FILE -? FIGURE >${STOP}|juste|sous`,
  `<toward|until|from FILE -? FIGURE >${STOP}`,
  `<toward|until|from|dans|sur|pas|ou|la|en FILE >GLUED RANK`,
  '<INTO FILE PAUSE* ARTICLE? NTH >END|.|row',
  `<sur|dans|cell THE? >!a FILE and|, THE? FIGURE >${LAST}`,
  'FILE PAUSE? LIKE ARTICLE|on? WORD PAUSE|and|later|to|ARTICLE|LABEL* FIGURE',
  'FILE PAUSE? de|pour UNKNOWN PAUSE|and* >!un|une FIGURE',
  'LABEL is|c|,* FILE PAUSE|and|THE|its* LABEL is|c|,* RANK',
  'LABEL is|c|,* RANK PAUSE|and|THE|its* LABEL is|c|,* FILE',
  '<AT FILE LABEL PAUSE|°? FIGURE',
  'l GLUED? RANK PAUSE? LETTER-C RANK',
  'crossing of|between THE? FILE and|with of? THE? FIGURE',
  'crossing of|between THE? FIGURE and|with of? THE? FILE',
  'FILE crossing THE? FIGURE',
  'FILE and THE? FIGURE se crossing',
  'coordonnee|coordonnees PAUSE|is* >!ARTICLE NUMBER PAUSE|and? NUMBER?',
  'abscisse|ordonnee PAUSE|is* NUMBER',
  `<INTO SMALL and|x|sur SMALL >${STOP}`,
];

/** The ways to name a row or a column that are the same for both. */
const namings = (line: string, name: string) => [
  `${line} ${HAVING} ${LABELLED} ${LABELLED}|ARTICLE|PAUSE|est* >!COUNT ${name}`,
  `<its|THE ${line} ,? c? est ARTICLE? >!COUNT ${name} >${STOP}`,
  `<AT THE? >!ARTICLE ${name} , THE ${line} >${STOP}`,
  `${line} just? after|before|between THE? >!ARTICLE FIGURE`,
  `${line} NUMBER plus|moins|+ NUMBER >${LAST}`,
  `<!WHICH ${line} >GLUED ${name}`,
];

const ROWS = [
  ...namings('row', 'RANK'),
  '<!WHICH row =no|nr|nb .? FIGURE',
  '<!WHICH row du|de la? >!ARTICLE <du|la FIGURE >END|BREAK',
  `<OWNED FIGURE >${LAST}`,
  'row with|of THE >!ARTICLE FIGURE',
  '>!ELIDED l|r >GLUED FIGURE',
  `<sur|dans la >!ARTICLE FIGURE >${STOP}|all`,
  `<opposite|side|row of|to THE? ${LABELLED} FIGURE`,
  `ou ${HAVING} ${LABELLED} ARTICLE? FIGURE`,
];

const COLUMNS = [
  ...namings('column', 'FILE|RANK'),
  '<INTO >!a FILE >END|.',
  `<INTO >CAPITAL FILE >${LAST}|,|all`,
  'column de la lettre FILE',
  `<la column >CAPITAL >INITIAL UNKNOWN >${LAST}`,
  `<OWNED <la FILE >${LAST}`,
  `ou ${HAVING} ${LABELLED} ARTICLE? FILE`,
];

const SQUARES = [`<AT THE? LABEL|# PAUSE? >!COUNT|ARTICLE NUMBER`, `<sur|dans THE >!COUNT|SMALL NUMBER >${STOP}`];

// Keypads, taps and riddles
const CODES = [
  'NTH|last lettre of l alphabet',
  'column of|with THE? NTH lettre',
  'NTH lettre PAUSE|and|THE* NTH chiffre|nombre',
  'lettre that|is|just|of* after|before|suit|precede THE? FILE',
  'NUMBER du|sur|de|d ARTICLE? pave|clavier|telephone|calculatrice|calculette|digicode',
  'pave|clavier|telephone|calculatrice|digicode numerique? PAUSE|is|CHAT|touche* NUMBER',
  '<la touche >!COUNT|ARTICLE NUMBER',
  `${SIGNAL} ,|-? ${SIGNAL} ${SIGNAL}|,|-*`,
  '<je|j tape|frappe|toque|tousse|cligne NUMBER fois|coups',
  'row|column|LABEL that? start|rime as|by|with ARTICLE? UNKNOWN|CHAT',
  'row|column ,? c? is|of|=|THE* nombre of UNKNOWN|CHAT',
  'initiale of UNKNOWN',
  '1st lettre of ARTICLE? mot? UNKNOWN',
];

export const refereeing: Refereeing = {
  marks: LAYERS,
  slips: [
    ...COMMON_SLIPS,
    ['coordinate', COORDINATES],
    ['row', ROWS],
    ['column', COLUMNS],
    ['square', SQUARES],
    ['code', CODES],
  ],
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
  leads: ['en', 'dans', 'case', 'va', 'sur'],
  misheard: [
    ['[ck]oll?onn?es?', 'colonne'],
    ['b[-. ]é', 'bé'],
    ['c[-. ]é', 'cé'],
    ['d[-. ]é', 'dé'],
    ['tr(?:oi[sx]?|[wo]a)', 'trois'],
    ['(?:[ck]atre?|quatr)', 'quatre'],
    ['d[eé]troit', 'dé trois'],
  ],
};
