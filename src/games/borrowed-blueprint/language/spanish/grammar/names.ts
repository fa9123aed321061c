/** The first passes, which clear away signs, and leave one word for each piece however it was called. */

const SIGNS = `
  >!GLUED - >!GLUED => ,
  - =>
  _ => empty
  ¿|¡ =>
  <START|. NUMBER .|) >PIECE|is|THE =>
  NUMBER :|. 00|30 => NUMBER oclock
  <PIECE|WAY|corner punto final? >END => .
  n >THE => on
  punto y coma => ,
  punto y aparte|seguido => .
`;

const CALLED = `
  cuadrado|cuadro|cuadradito|cuadrito de? color? NAME-B => PIECE
  NAME NAME|OWN => ... unclear
  <!THE|de|en|con|una forma >ARTICLE|row|column|line|diagonal => form
  piece? que? con|en|de|has forma de >PIECE =>
  piece? que? de|con|has|D 5 lados => D
  piece? que? de|con|has|D 6 lados => C
  piece? que? de|con|has|D 5 puntas|picos => E
  piece con|de|del THE? letra? >PIECE =>
  piece que is? de? color? >NAME =>
  piece de? color? >PIECE =>
  de color >PIECE =>
  <THE color|cosa|cosita|coso >PIECE =>
  // "La B de burro", "la be larga"
  >!NAME|OWN PIECE de|como UNKNOWN|bueno => PIECE
  <B larga|grande|alta|corta|chica =>
  <PIECE mayuscula =>
  PUT la de >WAY|al|THE => is D
`;

export const NAMES: readonly string[] = [SIGNS, CALLED];
