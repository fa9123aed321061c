/** The classes that only the referee uses. "B a 2 voisins", "de deux" and "il y en a 3" are no coordinates. */
import { COMMON_MARKS } from '../tongue/slips.ts';
import type { Marks } from '../tongue/tongue.ts';

const PREPOSITIONS: Marks = {
  INTO: ['<!y|il|elle|=on|n|j|t|m|qui|tu en', '<INTO HESITATION'],
  // The "en" of "il y en a deux"
  SOME: ['<y|il|elle|=on|n|j|t|m|qui|tu en'],
  // "La ligne de F, c'est la…"
  WHOSE: ['<row|column of|pour', '<WHOSE THE'],
  OWNER: ['<WHOSE PIECE', '<OWNER ,|c'],
  OWNED: ['<OWNER est', '<OWNED THE'],
};

const HOMONYMS: Marks = {
  HOMONYM: [
    'ELIDED',
    '<!INTO >!PIECE d >un|une',
    '>CAPITAL >!ACCENTED ce >GLUED',
    '<SOME LETTER-A',
    'LETTER-A un|une >other|seul|seule',
    '<!INTO|cell|column >!PIECE|UNKNOWN|charlie|delta|alpha LETTER >!GLUED',
    '<cell|column >!PIECE|UNKNOWN LETTER >!GLUED|END|.|NUMBER',
    '<cell|column de|ce|des >NUMBER',
    '<!INTO >ACCENTED a',
    '>ACCENTED a >!NUMBER',
    '<!INTO >!ACCENTED ce|de',
    // "La colonne a trois pièces"
    '<UNIT >!CAPITAL LETTER-A NUMBER >piece|cell|touch|empty|gap|pas',
  ],
  COUNT: [
    'NUMBER >seconde|secondes|sec|minute|minutes|h|saut|sauts|petit|petite|petites|seul|seule|tout|point|points|chose|mots|place|places|carre|carres|wrong',
    'NUMBER pas >!LETTER|en',
    '<l un|une',
    // A school year
    '<cm|ce >GLUED NUMBER',
    // The article
    'un|une >UNKNOWN|PIECE|NTH|CHAT|good|wrong|knight|mirror|clock|rectangle >!stp|svp|s|merci|vite|je|pour',
  ],
  WHICH: ['cette|chaque|quelle|good|wrong'],
  PAUSE: ['<LETTER|PAUSE tiret|slash|point|virgule|espace|majuscule|minuscule|barre'],
  // As dictation mishears them, and in Roman figures
  RANK: [
    '<LETTER|row de|d|doux|troyes|troie|toi|cat|quat|catre|hein|sank|sis >END|.|stp|svp',
    '<LETTER|row|column|LABEL i|ii|iii|iv|vi >!LETTER|GLUED',
    '<LETTER|row|column|LABEL ii|iii|iv',
  ],
  FILE: ['<INTO|cell|column ses|ces|sait|sais|say|bey|bai|day|ha|=as >NUMBER'],
};

export const LAYERS: readonly Marks[] = [PREPOSITIONS, HOMONYMS, ...COMMON_MARKS];
