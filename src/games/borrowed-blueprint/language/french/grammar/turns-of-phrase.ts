/** The first passes, which need the words as they were typed. They end by dropping the articles and the small talk. */
import { OPENING, STOP } from '../../tongue/senses.ts';

/** A hyphen ties a pronoun to its verb: "descends-le". */
const HYPHENS = `
  >!GLUED - >!GLUED => ,
  - >ACCENTED la =>
  celui|celle - ci => celui
  - le|la >!PIECE => it
  - les => them
  - =>
  _ => empty
`;

const NAMES = `
  carre NAME-B => PIECE
  NAME NAME|OWN => ... unclear
  piece? en forme de|d >PIECE =>
  piece|celui|celle de? couleur? >PIECE =>
  PIECE comme UNKNOWN => PIECE
`;

const VERB = 'is|move|swap|remove|stay|touch';

const WORDS = `
  // Politeness and filler
  s il|te? te|vous? plait =>
  s il >te|vous =>
  du coup =>
  d abord|accord =>
  tout de suite =>
  tout d abord =>
  pour start|finir|terminer =>
  <${OPENING} en|au 1st|last >PIECE|THE|,|is =>
  <START|.|and enfin >!no =>
  <${OPENING} en fait =>
  en fait => sorry
  <${OPENING} allez|bon|vas y? >!END|.|on|to =>
  est ce that =>
  il >faut|faudrait|faudra =>
  <faut|faudrait|faudra|veux|voudrais|crois|pense that =>
  il? y a|en a? => is
  <=on|tu|je va|vas >is|move|swap|remove =>
  more that NUMBER seconde|secondes|minutes|piece =>
  NUMBER seconde|secondes|minutes =>
  <${OPENING} au tour du|de >PIECE|THE =>
  <=on|${OPENING} start by|with >PIECE|THE =>
  tout seul|seule =>
  <${OPENING} after ca? >PIECE|THE|is|move|,|tu|c|=on => later

  // Approval, and taking words back
  <${OPENING} ok|okay|oke|voila|merci >END|. => yes
  c|ce est? tres? ca|bien >${STOP} => yes
  <${OPENING} tres? bien >${STOP} => yes
  <${OPENING} all est? bon >${STOP} => yes
  <is bien is|la? >${STOP} => stay
  <${OPENING} presque >,|. => no
  c|ce? n? est? pas ca|la|good|there >${STOP} => no
  je|j veux|voulais dire => sorry
  je me suis trompe|trompee|gourre => sorry
  ou >sorry|no =>
  ne|n THE? move WAY? plus => stay
  ne|n? move WAY? pas => stay
  ne|n? touche|touchez pas|plus >to => stay
  ne|n is plus => is not
  dans? l other sens => reverse
  c? est? l inverse >${STOP} => swap
  sans changer de row|column => , same LINE

  // Words that differ by an accent or by their company
  >ACCENTED la >ou =>
  >ACCENTED la >bas|haut|dessous|dessus =>
  >ACCENTED la => there
  >ACCENTED ou => where
  <!NUMBER|WAY|PIECE ou >is|it|se|THE => where
  <PIECE ou >is|it|se => where
  <nord|sud est => right
  <to|toward l est => right
  <NUMBER pas => step
  <PIECE >!ACCENTED a THE? >PIECE => has
  tout droit => straight
  en? ligne droite => straight
  quelque part => somewhere
  n importe ou => somewhere
  un|une petit|tout* bit => bit
  un|une >corner|edge|side|diagonal|other|ARTICLE =>
  1? saut|coup|deplacement|pas de|du knight => knight
  en l >${STOP}|of|from => knight
  <NUMBER h => oclock
  a mi chemin => halfway

  // Pronouns
  <PIECE|, le|la|l|il|elle >${VERB} =>
  <PIECE il|elle =>
  <tu|=on|je|faut|vous|dois|peux|vas le|la|l >${VERB} => it
  les >${VERB} => them
  <between les|eux 2 >!UNIT => them
  <swap les 2? >${STOP} => them
  <touch tous|toutes les 2 >${STOP} => all
  tous|toutes les 2 => them
  celui|celle ci? >${STOP} => it
  celui|celle >of|on|to|THE => choice
  celui|celle that => ,
  that ca >${STOP} =>
  <of|below ca => it
  <its place => cell
  change|changent|changer|changez|swap de|leur|leurs|les? place|places|position => swap
  a la place >of => instead
  au lieu de >THE|PIECE => instead of
  au lieu de => , not
  prend|prends la place de|du|d => replace
  la meme chose => likewise
  <PIECE aussi >${STOP} => likewise
  dans? cet|l ordre => ordered

  // The most, and the utmost
  THE more near => nearest
  THE more away possible? => farthest
  THE more to|on? WAY possible? => on far WAY
  to fond to|on|toward THE? WAY => on far WAY
  all|far to|on|toward THE? WAY => on far WAY
  to THE far WAY => on far WAY
  until on|to WAY => on far WAY
  until to end >!of => farthest
  <WAY to fond => farthest
  all >just|to|touch|near =>

  // Where to count from
  on|to? start|comptant to? start? of|from|by => from
  par rapport to => from
  le long of => on
  au dela => beyond
`;

const SMALL_TALK = 'CHAT =>';

export const TURNS_OF_PHRASE: readonly string[] = [HYPHENS, NAMES, WORDS, SMALL_TALK];
