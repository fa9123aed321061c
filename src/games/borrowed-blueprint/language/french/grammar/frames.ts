/**
 * A clue may set a scene: a clock, a mirror, a knight. Within it, words that would otherwise need a question are only
 * scenery, and others have a meaning of their own.
 */
import { OPENING, STOP } from '../../tongue/senses.ts';
import type { Frame } from '../../tongue/tongue.ts';

const HANDS = 'of? THE? aiguille|aiguilles? of|ARTICLE* clock?';
const OF_GRID = 'of? THE? board?';
const ABOUT = 'par|selon|suivant|autour|on|to|of|rapport|le|long|ARTICLE*';

const ROUND = `
  on|to? THE? sens inverse|contraire|opposite|anti ${HANDS} clockwise? => anticlockwise
  on|to? THE? inverse|contraire of THE? sens? of? THE? aiguille|aiguilles of|ARTICLE* clock? => anticlockwise
  on|to? THE? sens anticlockwise => anticlockwise
  anti clockwise => anticlockwise
  on|to? THE? sens clockwise => clockwise
  on|to|as? THE? sens? of? THE? aiguille|aiguilles of ARTICLE* clock => clockwise
  on|to? THE? sens of THE? aiguille|aiguilles|clock => clockwise
  on|to? THE? sens of ARTICLE clock => clockwise
`;

const CORNERS: Frame = {
  cues: ['clockwise|anticlockwise'],
  table: `
    of? 1|2|3 corner more? away? => corner , NUMBER step ,
    of? 1? quarter of tour => corner
    to? THE? corner that? vient|just|of* after|follow celui|of|THE* >PIECE => corner from
    <corner next celui|of|THE* >PIECE => from
    after|start celui|corner|of|THE* >PIECE => from
    on? THE? next corner >!next => corner
    to|on? THE? corner next|of? after celui|of|THE* >PIECE => corner from
    to|on? THE? corner next|of? after? >!of => corner
    en? turn|allant >!THE|PIECE =>
    turn => move
    autour ${OF_GRID} =>
  `,
};

const CLOCK: Frame = {
  cues: ['oclock|clock', 'NUMBER h'],
  table: `
    THE? PIECE c? is|as|to|ARTICLE|middle|of* clock => from PIECE ,
    ARTICLE? clock middle|on|autour|of|with|THE* >PIECE => from
    with THE? PIECE to|on|as THE? middle => from PIECE ,
    as? on|of? ARTICLE? clock =>
    on|to? THE? toward of? >NUMBER => to
    NUMBER h|oclock 30|00 => NUMBER oclock
    NUMBER h|oclock and demi|demie => NUMBER oclock
    NUMBER h => NUMBER oclock
    <NUMBER oclock pile => oclock
  `,
};

const MIRROR: Frame = {
  cues: ['mirror|fold|180', 'demi tour'],
  table: `
    turn THE? board of|ARTICLE* >180|demi =>
    turn of? >180|demi =>
    of? ARTICLE? 180 degree? => mirror diagonal
    of? ARTICLE? demi tour => mirror diagonal
    en? fold THE? board? on? 2? => mirror
    <mirror middle >!row|column|line => diagonal
    ${ABOUT} line|row|column|trait|droite of? middle? vertical of? middle? ${OF_GRID} => on middle column
    ${ABOUT} line|row|column|trait|droite of? middle? horizontal of? middle? ${OF_GRID} => on middle row
    par rapport to THE? row|column of? middle ${OF_GRID} => on middle LINE
    ${ABOUT} THE vertical of? middle? => on middle column
    ${ABOUT} THE horizontal of? middle? => on middle row
    par rapport to THE? middle ${OF_GRID} ,? on? THE? same row|column => same LINE
    par rapport to THE? middle ${OF_GRID} => diagonal
    autour of THE? middle ${OF_GRID} => diagonal
    mirror of? THE? PIECE par rapport to THE? PIECE => equal flip of PIECE2 from PIECE
    is? to|on THE? middle ,? to THE vertical => on middle column
    is? to|on THE? middle ,? to THE horizontal => on middle row
    <mirror vertical => on middle column
    <mirror horizontal => on middle row
    of? THE? SIDEWAYS to|toward|on|and|,? THE? SIDEWAYS => left to right
    of? THE? top|bottom to|toward|on|and|,? THE? top|bottom => top to bottom
    as THE? PIECE ,? but? => mirror of PIECE
    of l other side of THE? line|row|column of? middle? vertical of? middle? => on middle column
    of l other side of THE? line|row|column of? middle? horizontal of? middle? => on middle row
    but? of l other side ${OF_GRID} >${STOP}|en|as =>
    as? on ARTICLE? >mirror =>
    ARTICLE? image of THE? PIECE on|by ARTICLE? mirror => mirror of PIECE
    <is|PIECE ARTICLE? image on? THE? >mirror =>
    move down on|to THE? >PIECE => of
    <is on|sur THE? >PIECE => of
    ARTICLE? effet|axial|axiale =>
  `,
};

const KNIGHT: Frame = {
  cues: ['knight', `en|un|1 l >${STOP}|of|from`],
  table: `
    fait|forme|make|move|is* en|un|1 l >${STOP}|of|from|with|par|to => knight
    as? 1|THE? saut|coup|step|pas|mouvement of THE? knight => knight
    as? ARTICLE knight => knight
    to|of|on? THE? echecs =>
  `,
};

/** The square after one that is ruled out, or passed over. */
const ONE_FURTHER: Frame = {
  cues: ['not just|touch|to|THE', 'skip', 'stay 1'],
  table: `
    pas on? THE? cell|celle just after|next => not just
    <BREAK|is on? THE? celle|cell of|d? encore? after|next >${STOP}|to|toward => beyond ,
    <BREAK|is on? THE suivante >${STOP} => beyond
    <but 1 UNIT? more away >${STOP}|to|toward => beyond ,
  `,
};

/** "Tu vois le A ? B est juste en dessous." */
const LOOKING: Frame = {
  cues: ['LOOK of? THE? PIECE BREAK', 'LOOK ou is THE? PIECE'],
  table: `
    <${OPENING}|CHAT LOOK ou|of? est? THE? PIECE BREAK* CHAT|mets|met|place|pose* >PIECE|just|NUMBER => from PIECE ,
  `,
};

export const FRAMES = [ROUND, CORNERS, CLOCK, MIRROR, KNIGHT, ONE_FURTHER, LOOKING];
