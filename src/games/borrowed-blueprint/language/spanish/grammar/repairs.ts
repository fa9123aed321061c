/** Praise, denial, and the many ways to take words back. `corrections.ts` works out what changes. */
import { OPENING, STOP } from '../../tongue/senses.ts';

const PAUSES = ',|.*';
const ALONE = 'move|change|toques|toque|toca|tocar|remove';

const APPROVAL = `
  <${OPENING} ok|okay|okey|vale|dale|gracias|eso|asi|exacto >END|. => yes
  <${OPENING} eso|asi es >${STOP} => yes
  <${OPENING} exacto|exactamente >,|. => yes
  <${OPENING}|CHAT ya is|quedo|estuvo all? >END|. => yes
  <${OPENING} eso es all => yes
  <${OPENING} ahi is? good|mero >END|. => yes
  >!ACCENTED si >THE =>
  >!ACCENTED si >!${STOP}|CHAT =>
  <no , THE? PIECE no , THE? PIECE >is|on|WAY|just|to => PIECE2
  bien >WAY|to|touch|on|near =>
  <good|wrong puesta|puesto|colocada|colocado|ubicada|ubicado|situada|situado =>
`;

const SECOND_THOUGHTS = `
  <${OPENING} casi >,|.|but => no
  <NUMBER , >UNIT =>
  no ,? que no => no
  no no no* >!is|move|THE|se => no
  no ,? sorry >, => sorry
  <WAY|corner ,|. ${PAUSES} to? THE? WAY ${PAUSES} perdon|perdona ${PAUSES} >END => sorry WAY
  <NUMBER|UNIT ,|. ${PAUSES} NUMBER ${PAUSES} perdon|perdona ${PAUSES} >END => sorry NUMBER
  <WAY|NUMBER|UNIT ,? bueno ,? >NUMBER => sorry
  <PIECE , bueno ,? solo? >NUMBER => sorry
  NUMBER UNIT? too away of >THE|PIECE => NUMBER nearest to
  NUMBER UNIT? too near of >THE|PIECE => NUMBER more from
  <!START|no ${PAUSES} perdon|perdona|disculpa ${PAUSES} >END =>
  quiero|queria|quise decir => sorry
  <!START|no ,|. me he? err .? >END =>
  me he? err => sorry
  <${OPENING} demasiado away? >,|. => no
  <${OPENING} back toward? behind >${STOP} => undo
  te has? err => no
  fallo|error|culpa mio|mia => sorry
  mi error|culpa|fallo => sorry
  lo? he? dije|dicho wrong => sorry
  o? mejor dicho? => sorry
  o? more bien => sorry
  o >no|sorry =>
  >ACCENTED para => sorry
  <${OPENING} alto|para >,|. => sorry
  lo siento => sorry
  <${OPENING} te has? pasaste|pasado by|of? NUMBER UNIT? >${STOP} => NUMBER back
  <${OPENING} te has? pasaste|pasado >${STOP} => no
  <${OPENING} no tanto|tan WAY? >${STOP} => no
  no tan >touch => not
  , las|los has? is al reves >END|. =>
  is on THE row|column good ,? but? => , same LINE ,
  is good of|on row|column but? => , same LINE ,
  THE row|column is good but? => , same LINE ,
  <START is al reves , >THE|PIECE =>
  <PIECE is? al reves => swap
  is al reves >THE|PIECE => swap
  y al reves >${STOP} => and swap
  al reves >${STOP} => reverse
  to? THE|tu|mi other left >${STOP} => sorry right
  to? THE|tu|mi other right >${STOP} => sorry left
  err to? THE? PIECE with|and|by THE? PIECE => swap PIECE and PIECE2
  olvida|olvidate|olvidese of? THE? PIECE , >remove => PIECE
  to|toward|on THE? other sentido|direccion => reverse
  to|toward|on THE? sentido|direccion opposite >${STOP} => reverse
  toward|pal THE? other side >${STOP} => reverse
  da|dales|dalas|dalos|dale|dar la? vuelta to? => swap
  <PIECE is? dadas|dados vuelta => swap
  y viceversa => and swap
  <!START >STARRED WAY|NUMBER|PIECE => sorry ...
`;

/** "No" comes before what it denies. Anywhere else it takes something back. */
const DENIALS = `
  no THE|se|me? ${ALONE} WAY? it? more? >${STOP} => stay
  no THE|se? ${ALONE} WAY? to? >THE|PIECE => stay
  sin mover to? >THE|PIECE => , stay
  se queda|quedan >${STOP}|where|there|likewise|asi|como|stay => stay
  <${OPENING} no es|era|va asi|there|THIS >${STOP} => no
  <${OPENING} there|asi|THIS no is? >${STOP} => no
  <!START|no , CHAT? ,? THE? PIECE no ,? is? THE? PIECE >END|. => sorry PIECE2
  <${OPENING}|no THE? PIECE no ,? is? THE? PIECE >END|. => is PIECE2 , not PIECE
  <${OPENING}|no|sorry que? no is? THE PIECE ,|sino ,|sino|is* THE? PIECE >END|. => is PIECE2 , not PIECE
  no THE|se? >is|touch|move|has => not
  <but|and|is no >!${STOP}|no|sorry => not
  <, no >on|to|THE|WAY|just|diagonal|touch => not
  <PIECE|WAY|corner no >on|to|WAY => not unclear
  sin llegar a|al >THE|corner|edge => not on
`;

export const REPAIRS = APPROVAL + SECOND_THOUGHTS + DENIALS;
