/** Which letters name a piece, where "a" may be a verb or have lost its accent, and "c" and "d" their apostrophe. */
import type { Naming } from '../tongue/tongue.ts';

const NEVER = [
  '>ELIDED LETTER',
  '>ACCENTED e',
  '<!le|du >ACCENTED a',
  '>ACCENTED a >!is|just|en|dans|sous|END',
  '<NUMBER h',
  '<plan|vitamine LETTER',
];

const ENDS = 'END|BREAK';
const VERDICT = 'good|ca|bien|trop|wrong|REMARK|presque|quoi|toi|ok|bientot';

/** "c est le B", "c bon", "le B c a droite". */
const IT_IS = [
  '<!THE|of|to >!CAPITAL c est? >THE|pas|celui|celle|pour',
  `<!THE|of|to >!TELLING c est? pas|tout? >${VERDICT}`,
  '<!THE|of|to >!TELLING c est? THE >LETTER|PIECE|inverse|contraire',
  `<!THE|of|to >!TELLING c est? pas? la|tout >${ENDS}`,
  '<!THE|of|to >!TELLING c est >!a LETTER',
  `<!THE|of|to >!TELLING c est a >${ENDS}|qui|que`,
  '<!THE|of|to >!CAPITAL c est en >LETTER|row|column',
  '<!THE|of|to >!CAPITAL c >etait',
  '<!THE|of|to >!TELLING c est >fait',
  '<PIECE|no|yes|mais|sorry|en|REMARK >!TELLING c >est',
  '<PIECE >!TELLING c >a|au|dans|sous|entre|all|NUMBER|on|just|not',
  '<PIECE >!TELLING c LETTER >GLUED NUMBER',
];

/** "monte B d une case", "la ligne d en haut". */
const OF = [
  '<PIECE|WAY|move|UNIT|all|more|NUMBER|la|les|quart|aiguille|aiguilles|middle|cadran >!TELLING d >un|une|1',
  `<le >!TELLING >AFTER-A-PIECE d un|une UNIT? to|toward|on|THE|WAY* >${ENDS}`,
  '<and|allez|va >!TELLING d un|une UNIT? >toward',
  '<UNIT|corner|edge|celle|celui|start >!TELLING d >en|apres|avant|au',
  '>!CAPITAL d >abord|accord|ici|ecart|avance',
  '<START >!CAPITAL d >apres',
  '<UNIT >!TELLING d a >cote',
  '<WAY|side|column|row >!TELLING d >LETTER',
];

/** The preposition, and the verb of "B a D juste en dessous". */
const TO_OR_HAS = [
  'a >SIDEWAYS|cote|fond|partir|mi|peu|dit|rien|toi|present|nouveau|zero|drette',
  '<y|il|elle|=on|qui|n|jusqu|tout|rapport a',
  '<touch|opposite|next a LETTER >!SIDEWAYS|cote|NUMBER|THE|its',
  '<PIECE|is a >!ELIDED LETTER >GLUED NUMBER',
  'a la >fois',
  '<piece a NUMBER >side',
  `<est|va|aller a >!${ENDS}|qui|que|a|au|en|just`,
  `<PIECE >AMONG-CAPITALS >!CAPITAL a >!${ENDS}`,
  '<PIECE a LETTER >just|au|sur|as|touch',
];

/** Most names of letters are words too, once an accent is lost: "le de va en haut", but "monte le de deux". */
const DICTATED = [
  '>ACCENTED SPOKEN|a',
  'be|effe|ef|eff',
  '<le|du|au|lettre >!bravo SPOKEN >END|BREAK|is|just|all|on|to|a|below|between|touch|il|tu|c|HESITATION',
];

const AFTER_A_NAME =
  'END|BREAK|qui|que|by|stp|svp|move|prend|a|au|is|on|en|just|sous|between|all|tu|c|il|elle|doit|touch|same|of|corner|top|bottom';

export const naming: Naming = {
  letters: {
    A: 'alpha ah',
    B: 'bé bée baie bravo bêta',
    C: 'cé sé charlie',
    D: 'dé dés delta',
    E: 'eu eux',
    F: 'effe ef eff',
    G: 'gé',
    H: 'ache hache',
  },
  letterRules: [
    ['word', NEVER],
    ['piece', DICTATED],
    ['word', ['SPOKEN', ...IT_IS, ...OF]],
    ['piece', ['>!a LETTER', 'TELLING']],
    ['word', TO_OR_HAS],
    ['piece', ['<of|sous|sur|entre|que|qu|avec|contre|THE|au|piece|column|touche|jouxte a', `a >${AFTER_A_NAME}`]],
    ['word', ['AFTER-A-PIECE', 'a >THE|its', '<est|va|juste a']],
  ],
  looks: {
    A: 'rouge rond ronde cercle disque boule pastille',
    B: 'bleu bleue carré',
    C: 'jaune hexagone hexagonal',
    D: 'violet violette mauve pentagone',
    E: 'rose étoile',
    F: 'vert verte bouclier blason écusson écu',
    G: 'orange triangle',
    H: 'marron brun brune cœur',
  },
  articles: ['le', 'la', 'les', 'l', 'un', 'une', 'des', 'du'],
  synonyms: [
    'chat chaton minou',
    'chien chiot toutou',
    'velo bicyclette',
    'voiture auto',
    'bateau navire',
    'ours nounours',
    'ordinateur ordi',
    'television tele',
  ].map((synonyms) => synonyms.split(' ')),
  stemsOf: (word) => [word.replace(/[sx]$/, ''), word.replace(/aux$/, 'al'), `${word}s`, `${word}x`],
  noName: [
    '<complete|make|un|grand carre >!bleu|is',
    '<NUMBER|cell carre|carres',
    'carre >central|centrale|du|vide|libre',
    'cheval >sur',
  ],
  asName: [
    '<START|BREAK|CHAT NAMED >is|tu|c|il|elle|doit|just|and|,|on|to|below|above|all|NUMBER|touch|between|move|se|prend',
    '<mets|met|mettez|place|pose|move|swap|remove|up|down NAMED',
    `<of|sous|sur|touch|between|with|and|that|au NAMED >END|BREAK|on|to|just`,
  ],
  leadIn: 'sous',
};
