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

/** "c est le B", "c bon", "le B c a droite", "monte B d une case", "la ligne d en haut". */
const LOST_APOSTROPHE = [
  '<!THE|of|to >!CAPITAL c est? >THE|pas|good|ca|bien|trop|wrong|tout|celui|celle|REMARK|presque|quoi|toi|ok',
  '<!THE|of|to >!TELLING c est? THE >LETTER|PIECE|inverse|contraire',
  '<!THE|of|to >!TELLING c est? pas? >good|ca|bien|wrong|REMARK|presque|quoi|ok',
  '<!THE|of|to >!TELLING c est? pas la >END|BREAK',
  '<PIECE|no|yes|mais|sorry >!CAPITAL c >est',
  '<PIECE >!CAPITAL c >a|en|au|dans|sous|juste|entre',
  '<PIECE|WAY|move|UNIT >!CAPITAL d >un|une|1',
  '<row|corner|cell|celle|celui >!CAPITAL d >en',
  '>!CAPITAL d >abord|accord|ici|ecart',
  '<UNIT >!CAPITAL d a >cote',
  '>!TELLING c est LETTER >qui|que|qu',
  '<WAY|side >!CAPITAL d >LETTER',
  '<PIECE >!CAPITAL c >all|NUMBER|on|just|to|not',
  '<row|column|cell|celle|celui >!CAPITAL d >apres|avant|au',
  '<quart|aiguille|aiguilles|middle|cadran >!CAPITAL d >un|une',
];

/** Most names of letters are words too, once an accent is lost: "le de va en haut", but "monte le de deux". */
const DICTATED = [
  '>ACCENTED SPOKEN|a',
  'be|effe|ef|eff',
  '<le|du|au|lettre >!bravo SPOKEN >END|BREAK|is|just|all|on|to|a|below|between|touch|il|tu|c',
];

/** The verb of "B a D juste en dessous". */
const HAS = ['<PIECE >AMONG-CAPITALS >!CAPITAL a >!END|BREAK', '<PIECE >!CAPITAL a LETTER >just|au|sur|as|touch'];

const AFTER_A_NAME =
  'END|BREAK|qui|que|a|au|is|on|en|just|sous|between|all|tu|c|il|elle|doit|touch|same|of|corner|top|bottom';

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
    ['word', ['SPOKEN', ...LOST_APOSTROPHE]],
    ['piece', ['>!a LETTER', 'TELLING']],
    ['word', ['a >SIDEWAYS|cote|fond|partir|mi|peu|dit|rien|toi|present|nouveau', '<y|il|elle|=on|qui|n|jusqu|tout a']],
    ['word', HAS],
    ['piece', ['<of|sous|sur|entre|que|qu|avec|contre|THE|au|piece|column a', `a >${AFTER_A_NAME}`]],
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
