/** The first passes, which clear away whatever is not about places: signs, names, courtesy and second thoughts. */
import { OPENING, STOP } from '../../tongue/senses.ts';

const SIGNS = `
  >!GLUED - >!GLUED => ,
  - =>
  _ => empty
  ¿|¡ =>
  <START|. NUMBER .|) >PIECE|is|THE =>
`;

const NAMES = `
  cuadrado|cuadro|cuadradito|cuadrito de? color? NAME-B => PIECE
  NAME NAME|OWN => ... unclear
  piece? con|en forma de >PIECE =>
  piece de? color? >PIECE =>
  de color >PIECE =>
  <THE color >PIECE =>
  // "La B de burro", "la be larga"
  >!NAME|OWN PIECE de|como UNKNOWN|bueno => PIECE
  <B larga|grande|alta =>
  PUT la de >WAY|al|THE => is D
`;

const PAUSES = ',|.*';
const FAULT = 'equivoque|equivocado|confundi|confundido|lie';

const COURTESY = `
  by favor =>
  de acuerdo =>
  a ver =>
  o sea =>
  es decir =>
  a continuacion => later
  luego luego =>
  by ultimo|fin|cierto =>
  toward start|terminar|acabar|finalizar =>
  <${OPENING}|CHAT primero|despues >!of|from|on|by =>
  <PIECE|is primero =>
  <${OPENING}|CHAT THE 1st|last|next piece? is|, >THE|PIECE =>
  <${OPENING}|CHAT start|continue|vamos by|with >PIECE|THE =>
  <${OPENING}|CHAT le? toca|turno to|of? >PIECE|THE =>
  <${OPENING}|CHAT para >PIECE =>
  <${OPENING}|CHAT para la|el >PIECE =>
  <${OPENING}|CHAT en cuanto to =>
  <${OPENING}|CHAT corre|anda|va >,|END =>
  has|hay que =>
  va|vas|vamos|voy|van a >is|move|swap|change|remove|stay|start =>
  back a >is|move =>
  <quiero|necesito|creo|parece|quisiera|asi|ya|ahora|${OPENING} que =>
  para que => ,
  de modo|manera|forma que => ,
  un segundo|momento =>
  NUMBER segundos|minutos =>
  nos? faltan|falta|quedan|queda solo? NUMBER piece|segundos|minutos =>
  <${OPENING}|CHAT falta >THE|PIECE =>
  nada more =>
  <NUMBER sola|solo =>
  <WAY|there|corner|middle mismo|mismito =>
  <THE|of|to|on|from ${PAUSES} eh|ehh|em|mm|mmm ${PAUSES} =>
`;

const SECOND_THOUGHTS = `
  // Approval
  <${OPENING} ok|okay|okey|vale|dale|gracias|eso|asi|exacto >END|. => yes
  <${OPENING} eso|asi es >${STOP} => yes
  <${OPENING} exacto >, => yes
  <${OPENING}|CHAT ya is|quedo|estuvo all? >END|. => yes
  <${OPENING} eso es all => yes
  >!ACCENTED si >!${STOP}|CHAT =>
  bien >WAY|to|touch|on|near =>

  // Taking words back
  <${OPENING} casi >,|. => no
  no ,? que no => no
  quiero|queria|quise decir => sorry
  me he? ${FAULT} => sorry
  o? mejor dicho? => sorry
  o? more bien => sorry
  >ACCENTED para => sorry
  lo siento => sorry
  <PIECE is al reves => swap
  al reves >${STOP} => reverse
  to|toward|on THE? other sentido|direccion => reverse
  y viceversa => and swap

  // A piece that is to be left alone
  no THE|se? move|change|toques|toque|toca WAY? it? more? >${STOP} => stay
  no THE|se? move|change|toques WAY? to? >THE|PIECE => stay
  se queda|quedan >${STOP}|where|there|likewise|asi|como|stay => stay

  // "No" before what it denies. Anywhere else it takes something back.
  <${OPENING} no es asi|there|THIS >${STOP} => no
  <${OPENING} there|asi|THIS no >${STOP} => no
  no THE|se? >is|touch|move|has => not
  <but|and|is no >!${STOP}|no|sorry => not
  <, no >on|to|THE|WAY|just|diagonal => not
  <PIECE|WAY|corner no >on|to|WAY => not unclear
`;

export const ASIDES: readonly string[] = [SIGNS, NAMES, COURTESY, SECOND_THOUGHTS];
