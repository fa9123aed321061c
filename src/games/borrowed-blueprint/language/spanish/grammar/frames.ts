/** A clue may set a scene, such as a clock or a mirror, in which some words are only scenery and others mean more. */
import { OPENING, STOP } from '../../tongue/senses.ts';
import type { Frame } from '../../tongue/tongue.ts';

const SUPPOSE = 'suppose|fuera';

const ROUND_THE_CORNERS: Frame = {
  cues: ['agujas|manecillas|clockwise|anticlockwise', 'sentido del reloj'],
  table: `
    on|to? THE? sentido? opposite to|of? THE? sentido? of? THE? agujas|manecillas del reloj => anticlockwise
    contra THE agujas|manecillas del reloj => anticlockwise
    on|as|continue? THE? sentido? of? THE? agujas|manecillas del reloj => clockwise
    on THE? sentido del reloj => clockwise
    on? THE? sentido >clockwise|anticlockwise =>
  more alla >of =>
  corner que? is|continue? just? after|next of|to la? of? THE? PIECE => corner from PIECE
    1|2|3 corner => corner , NUMBER step ,
    corner next to|of? => corner from
    corner que continue to => corner from
    after of => from
    girando|continue|yendo =>
  from la of >WAY => from corner of
  `,
};

const CLOCK: Frame = {
  cues: ['oclock', 'las NUMBER', 'to la 1'],
  table: `
    PIECE is|as|${SUPPOSE} on? THE middle of ARTICLE? reloj => from PIECE ,
  ARTICLE? reloj with|middle on? THE? PIECE on? THE? middle? => from PIECE ,
  on|to? THE? cell|toward of las NUMBER oclock? => on NUMBER oclock
  where is|marca las|el NUMBER => on NUMBER oclock
    PIECE is|as|${SUPPOSE} ARTICLE reloj => from PIECE ,
    to|on|toward las NUMBER y media => on NUMBER oclock
    to|toward las|sus NUMBER en punto => on NUMBER oclock
    to|toward las NUMBER oclock? >!UNIT|corner|middle|piece => on NUMBER oclock
  on las 3|5|6|7|8|9|10|11|12 >${STOP} => on NUMBER oclock
    to la 1 >${STOP}|of|from => on 1 oclock
    as? on|of? ARTICLE? reloj =>
    ${SUPPOSE} que? =>
  `,
};

const MIRROR: Frame = {
  cues: ['mirror|fold|180', 'media vuelta'],
  table: `
    fold THE board? by|to THE half|middle => mirror
  fold THE board => mirror
  turn|dale|das THE? board? 180 degree? => mirror diagonal
  turn|dale|das THE? board? media vuelta to? THE? board? => mirror diagonal
  with? from|on|by|sobre|through to|of? THE? line? middle? vertical of? THE? middle? => on middle column
  with? from|on|by|sobre|through to|of? THE? line? middle? horizontal of? THE? middle? => on middle row
  mirror of? THE? PIECE with? respecto to|of THE? PIECE => equal flip of PIECE2 from PIECE
  te? sale|da|obtienes|tienes|tenes >THE|PIECE => , is
  of? top to|toward? bottom => vertical
  of? bottom to|toward? top => vertical
  of? SIDEWAYS to SIDEWAYS => horizontal
  ${SUPPOSE} que? =>
  // A mirror that stands upright changes left for right.
  as? on? ARTICLE espejo puesto|is|on|by|THE|middle|half|,* vertical on|by? THE? middle? => mirror on middle column
  as? on? ARTICLE espejo puesto|is|on|by|THE|middle|half|,* horizontal on|by? THE? middle? => mirror on middle row
  is? ARTICLE mirror vertical on|by THE middle|half => mirror on middle column
  is? ARTICLE mirror horizontal on|by THE middle|half => mirror on middle row
  is? ARTICLE mirror on|by THE middle|half => mirror
  is just? above|touch of|to? >THE|PIECE => on
  cross with => on
  THE? piece|imagen >mirror =>
  THE same cell? that|as THE? PIECE but? on? >mirror => PIECE
    with? respecto to|of THE? centro => diagonal
    as? on ARTICLE? >mirror =>
    THE? cell >mirror =>
    mirror it => mirror of it
    mirror to? THE? >PIECE => mirror of
  `,
};

const KNIGHT: Frame = {
  cues: ['knight', 'en|una|de l|ele'],
  table: `
    to|on|with? 1? salto|step of ARTICLE? knight => knight
  to|on|with? 1? salto|step en|de forma? de? l|ele => knight
    as ARTICLE? knight => knight
    of|on THE? ajedrez =>
  skip => move
    form? en|una forma? de? l|ele => knight
  as? se? move THE knight => knight
  `,
};

/** The square after one that is ruled out. `reading/idioms.ts` counts to it. */
const DENIAL: Frame = {
  cues: ['not is? just|touch|to|on|THE', 'touch|side no', 'sino'],
  table: `
    <BREAK|is on|to? THE cell? next >${STOP} => beyond
    <BREAK|is on|to? THE of after|more there? >${STOP} => beyond
    <BREAK|is 1 UNIT? more there|away >${STOP} => beyond
    touch no >, => not touch
  <${OPENING} no >just|on|to|touch|WAY => not
    sino on? THE other >${STOP} => , beyond
  sino => ,
  `,
};

const SKIP: Frame = {
  cues: ['skip|gap', 'stay NUMBER'],
  table: `
    on THE next cell? >${STOP}|is => there
  on THE of after >${STOP}|is => there
    y luego|despues >THE|PIECE|is => , is
  `,
};

/** Where a row and a column meet. */
const CROSSING: Frame = {
  cues: ['cross'],
  table: `
    on? THE? cell|punto? where se? cross => on
    on THE cross of|between => on
    <row|column|PIECE|WAY se? cross with THE >row|column => and
  `,
};

/** Pieces that make a shape together. */
const SHAPES: Frame = {
  cues: ['form|complete|continue'],
  table: `
    form|complete ARTICLE? cuadrado|rectangle|cuadro|bloque|cuadradito of? 2? by? 2? >!del >with|que|of|formado => complete rectangle
    form|complete ARTICLE? cuadrado|rectangle|cuadro|bloque|cuadradito >${STOP} => complete rectangle with them
    <cuadrado|rectangle|cuadro que? form by? => with
    continue|complete THE same? line|diagonal|row|column que|of|from? form|is? THE? PIECE and|to THE? PIECE => continue line of PIECE and PIECE2
    form ARTICLE? line|diagonal|row|column straight|recta? with THE? PIECE and THE? PIECE => continue line of PIECE and PIECE2
    continue on|by? THE? same? >diagonal|row|column|line => on
    <PIECE continue toward THE? WAY >, =>
  continue >WAY|toward|to|move|NUMBER =>
  `,
};

/** "Las dos del centro se cambian." */
const EXCHANGE: Frame = { cues: ['swap|change'], table: `<${OPENING} las|los 2 piece? of|on => selected 2 on` };

export const FRAMES: readonly Frame[] = [
  ROUND_THE_CORNERS,
  CLOCK,
  MIRROR,
  KNIGHT,
  CROSSING,
  SHAPES,
  EXCHANGE,
  DENIAL,
  SKIP,
];
