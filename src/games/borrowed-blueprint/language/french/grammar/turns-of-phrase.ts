/** The first passes, which need the words as they were typed. They end by dropping the articles and the small talk. */
import { OPENING, STOP } from '../../tongue/senses.ts';
import { CHATTER, VERB } from './chatter.ts';
import { FRAMES } from './frames.ts';
import { REPAIRS } from './repairs.ts';

/** A hyphen ties a pronoun to its verb, as in "descends-le". Children and dictation write one word for another. */
const SPELLING = `
  >!GLUED - >!GLUED => ,
  <!is|move|WAY|remove|swap - >ACCENTED la =>
  celui|celle - ci => celui
  peut -? etre =>
  <!donne|dis - le|la >!PIECE => it
  - les => them
  - t - il|elle => unclear
  pile -? poil => just
  vis -? a -? vis => opposite
  - =>
  _ => empty
  <START|. NUMBER .|) >PIECE|THE|is =>
  <${OPENING} etape|indice|consigne NUMBER >,|. =>
  en au|o|os >a|and|SIDEWAYS|du|de|${STOP} => on top
  <il|elle|c|qui et|ai|es >!END => is
  <tu|=on mais|mes => is
  <START mais|mes >le|la|l => is
  <!un|une|NUMBER|THE point >END|PIECE|THE|later => .
  <le|au =top => top
  entre THE? PIECE est >THE|PIECE => between PIECE and
  <START va|vas|allez to SIDEWAYS >END|. => move it SIDEWAYS
  =top >${STOP} => yes
  to? main >SIDEWAYS => to
  <NUMBER|NTH|la boite|boites >!${STOP} => cell
  <PIECE|is de >UNIT => 2
  <le c est|et >is|just|il|tu|a|en|dans|sous => C
  comment =on? dit|dire -? =on|ca? =>
  PIECE ↔|⇄|< ->? PIECE => swap PIECE and PIECE2
  point final => .
`;

const NAMES = `
  carre NAME-B => PIECE
  NAME|carre NAME|OWN => ... unclear
  piece|celui|celle? that? is? en forme de|d >PIECE =>
  piece|celui|celle that ressemble a ARTICLE >PIECE =>
  piece|celui|celle that? a|with 5 side => D
  piece|celui|celle that? a|with 6 side => C
  piece|celui|celle that est >NAME =>
  piece|celui|celle de? couleur|marque|marquee|nomme|nommee? >PIECE =>
  PIECE comme UNKNOWN => PIECE
`;

const WORDS = `
  // Verbs, and what pieces do to one another
  <swap THE|leur|leurs? place|places|position|positions of? >THE|PIECE =>
  le|la colles|colle|collez >on => it
  colle|colles|collez|coller moi? THE? PIECE to|contre|with >THE|PIECE => is PIECE touch of
  colle|colles|collez|coller moi? THE? PIECE to|on? WAY >of|THE|PIECE => is PIECE just WAY
  colle|colles|collez|coller moi? THE? PIECE >on|to => is PIECE
  l un|une to|on? above|below|sur of? l other => touch vertical
  l un|une to side of l other => touch horizontal
  l un|une contre l other => touch
  l un|une of l other =>
  ne? touch aucun|aucune|pas of? THE? edge|side => inner
  <, rien >,|.|END => empty
  sans changer de row|column => , same LINE
  en? restant|gardant on? THE|its? same? row|column => , same LINE

  // Words that differ by an accent or by their company
  >ACCENTED la >ou =>
  >ACCENTED la >bas|haut|dessous|dessus =>
  <PIECE|WAY|corner >ACCENTED la la? >${STOP}|is|tu =>
  >ACCENTED la => there
  >ACCENTED ou => where
  <!NUMBER|WAY|PIECE ou >is|it|se|THE|tu => where
  <PIECE ou >is|it|se => where
  <nord|sud est => right
  <to|toward l est => right
  <side|edge|plein est >${STOP} => right
  <to|THE drette => right
  <NUMBER pas => step
  <NUMBER|NTH|last|same|other|its|cette|good|wrong place|places >!PIECE|THE => cell
  <NUMBER etage|etages >to|on|above|below|more|of => cell
  ARTICLE swap between|of >THE|PIECE => swap
  <NUMBER carre|carres => cell
  <NUMBER saut|sauts|bond|bonds => step
  <PIECE >!ACCENTED a THE? >PIECE => has
  <PIECE >!ACCENTED a pour|as >touch => has
  tout droit => straight
  en? ligne droite => straight
  en? plein|pleine >middle|on|WAY =>
  un|une petit|tout* bit => bit
  un|une of THE? 4 cell? of? middle => core
  un|une of THE? cell => cell
  un|une >good|wrong|NTH|last|OWN >!pas|saut|petit|petite|seul|seule|tout =>
  un|une of THE? 2|4? >corner|edge =>
  <!de|d un|une >ARTICLE =>
  un|une >corner|edge|side|diagonal|other =>
  <is un|une >PIECE =>

  // Distances, and figures of speech
  a mi chemin|distance => halfway
  a? equal distance? of THE? PIECE and of? THE? PIECE => halfway between PIECE and PIECE2
  a? equal distance? >between => halfway
  a? THE? same distance of THE? PIECE and|that of? THE? PIECE => halfway between PIECE and PIECE2
  <NUMBER|UNIT of distance => away
  a une distance of =>
  diametralement opposite => diagonal opposite
  a 45 degree => diagonal
  on|to? THE? grande diagonal => on diagonal
  on THE? tete of => just above of
  to|on|below THE? pied|pieds of >THE|PIECE => just below of
  dos to dos => touch
  edge to|contre edge => touch
  corner to|contre corner >${STOP}|with => touch diagonal
  au niveau of THE? >corner|middle|edge => on
  est coince|coincee >on => is
  pris|prise? en sandwich >between => touch
  <touch par|en THE? pointe => by corner

  // Shapes
  complete|termine|finit THE carre of? middle => empty on core
  complete|make|forme|termine|finit|fait|fais|faire|ferme ARTICLE? petit|grand? carre|rectangle => complete rectangle
  THE? 4th|last corner of ARTICLE? carre|rectangle => complete rectangle
  <rectangle|carre make|of|that by|font|make? >THE|PIECE => with
  <diagonal|row|line make by => of
  <middle|WAY of THE? 4 cell >${STOP} =>
  ARTICLE? carre|bloc|zone of 4 cell? to|of|on? middle => core
  of ce carre|bloc =>
  THE? carre|bloc|zone of? middle => core
  on THE? continue|suite of => continue line of
  on? sandwich >between => touch
  <is sandwich of >THE|PIECE => sandwich by

  // Pronouns
  <PIECE|, le|la|l|il|elle >${VERB} =>
  <PIECE il|elle|lui =>
  <tu|=on|je|faut|vous|dois|peux|vas|me le|la|l >${VERB} => it
  <PIECE skip >to|on|just|above|below => is
  <move|up|down|remove|swap le|la >to|of|on|toward|more|until|${STOP} => it
  <, c est celle|celui|cell of THE? PIECE >END|. => there is PIECE
  <move|up|down|remove|swap|with THE? piece|celle|celui that? se? is? >on|of|to|just => selected 1
  celui|celle ci? >${STOP} => it
  <of|to|that celui|celle of THE? >PIECE =>
  celui|celle >of|on|to|THE => choice
  celui|celle that is? >on|to|THE|more => choice
  celui|celle that => ,
  that ca >${STOP} =>
  <of|below ca => it
  celui|celle? ci =>
  il|elle? ne? sert|servent a rien =>
  <is|PIECE droit >above|below|au => straight
  en follow THE >diagonal|row|column => on
  <is occupe|occupee|prise by =>
  mets|pose|mettez|posez ton|votre doigt sur => from
  <PIECE part|partent >to|toward|on => move
  <is en trop >${STOP} => off
  au coeur of THE board => on middle
  un|une cell middle => middle cell

  // Several pieces
  <!swap les >${VERB} => them
  <${OPENING} les 2 piece? >swap|change|changent => them
  <move|up|down|remove les >to|of|on|toward|more|until|${STOP} => them
  <move|WAY|remove les 2 piece? of NUMBER => them NUMBER2
  <between les|eux 2 >!UNIT => them
  <swap les 2? >${STOP} => them
  <touch tous|toutes les 2 >${STOP} => all
  <, tous|toutes les 2 >touch => all
  tous|toutes les 2 => them
  <move|WAY|remove|moi les|ces 2 piece|la? >!UNIT|on|of|that => them
  <move|WAY|remove|swap les NUMBER piece? that? is? >on|of => selected NUMBER
  all? ce|ceux|celles that is|se|il|y|a* >on|to => group
  all? les piece that? is|se* >on|of => group
  all les? piece|autres => group
  tout le stay => group
  <all ce that =>

  // Swaps, and one piece for another
  change|changent|changer|changez|swap de|leur|leurs|les? place|places|position|positions => swap
  change|changez|changer THE? PIECE and|with THE? PIECE of place|cell => swap PIECE and PIECE2
  change|changez|changer THE? PIECE of place|cell? with => swap PIECE with
  change|changez|changer THE? PIECE by|pour THE? PIECE => replace PIECE with PIECE2
  change|changez|changer THE? PIECE with|and THE? PIECE => swap PIECE and PIECE2
  a THE? ancienne|ancien place|cell of THE? PIECE => former of PIECE
  <sont|est|mis a l envers => swap
  prend|prends sa place => replace it
  a la place >of => instead
  a sa place => instead of it
  a la place >${STOP} => instead of it
  au lieu of >THE|PIECE => instead of
  au lieu de => , not
  prend|prends|prendre la place de|du|d => replace

  // Likeness and nearness
  NUMBER cell of empty => NUMBER empty cell
  se follow => touch
  <PIECE joining >THE|PIECE => between
  to l angle of THE? PIECE => touch diagonal of PIECE
  of part and of other of => on opposite side of
  of chaque side of => on opposite side of
  partage|partagent ARTICLE side|edge with => touch of
  partage|partagent ARTICLE corner with => touch diagonal of
  a ARTICLE side|edge en commun with => touch of
  <PIECE follow >THE|PIECE => touch of
  <,|and un|une empty|gap >,|and => empty
  la meme chose => likewise
  de meme >pour|with|${STOP} => likewise
  <PIECE aussi >${STOP} => likewise
  dans? cet|l ordre => ordered

  // Off the grid
  on THE|its? boite|sac|reserve => off
  mets|met|mettez|mettre|laisse THE? THING de cote >${STOP} => remove THING
  hors|dehors of? THE? board? => off
  restart all? to|from? THE? 0|start? => all off
  start|reprend|reprends of|to 0 => all off
  remove all ,? =on reprend|start|restart to|of 0 => all off
  <${OPENING}|CHAT vide|videz|nettoie|efface all? THE? board => all off
  garde|gardez|laisse that|seulement|uniquement|just >THE|PIECE => all off except
  sauf|excepte >THE|PIECE|pour => except
  a part >THE|PIECE => except

  // The most, and the utmost
  THE more near|approach possible? => nearest
  tres near => near
  THE more away|recede possible? => farthest
  THE more to|on|toward? THE? WAY possible? => on far WAY
  aussi WAY|away that possible => farthest WAY
  to fond|max|maximum to|on|toward THE? WAY => on far WAY
  all to fond|end to|on|toward THE? WAY => on far WAY
  all to fait to|on WAY => on far WAY
  all* all|far to|on|toward THE? WAY => on far WAY
  to THE far WAY => on far WAY
  to SIDEWAYS toute => farthest SIDEWAYS
  until on|to WAY => on far WAY
  until to end|edge|fond >${STOP} => farthest
  until ce that it? touch => until touch
  until a ce that it? => until
  <WAY|it|PIECE to fond|max|maximum >${STOP} => farthest
  all >just|touch|near =>
  <!move|WAY all >to =>

  // Where to count from
  to|on THE? debut of THE? row => on far left , row
  to|on THE? debut of THE? column => on far top , column
  to|on THE? fin of THE? row => on far right , row
  to|on THE? fin of THE? column => on far bottom , column
  on|to? start|comptant|compter to? start? of|from|by => from
  on comptant >from =>
  par rapport to => from
  to|on THE? crossing of|between? =>
  le long of => on
  au dela => beyond
  skip THING? by dessus|above => THING just flip of
`;

const SMALL_TALK = 'CHAT =>';

export const TURNS_OF_PHRASE = [SPELLING, NAMES, ...REPAIRS, ...CHATTER, ...FRAMES, WORDS, SMALL_TALK];
