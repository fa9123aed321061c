/** A clue may set a scene, such as a clock or a mirror, in which some words are only scenery and others mean more. */
import { STOP } from '../../tongue/senses.ts';
import type { Frame } from '../../tongue/tongue.ts';

const SUPPOSE = 'imagina|imaginate|supon|fuera|fuese';

const ROUND_THE_CORNERS: Frame = {
  cues: ['agujas|manecillas|clockwise|anticlockwise', 'sentido del reloj'],
  table: `
    on|to? THE? sentido? opposite to|of? THE? sentido? of? THE? agujas|manecillas del reloj => anticlockwise
    contra THE agujas|manecillas del reloj => anticlockwise
    on|as|continue? THE? sentido? of? THE? agujas|manecillas del reloj => clockwise
    on THE? sentido del reloj => clockwise
    on? THE? sentido >clockwise|anticlockwise =>
    1|2|3 corner => corner , NUMBER step ,
    corner next to|of? => corner from
    corner que continue to => corner from
    after of => from
    girando =>
  `,
};

const CLOCK: Frame = {
  cues: ['oclock', 'las NUMBER', 'to la 1'],
  table: `
    PIECE is|as|fuera THE middle of ARTICLE? reloj => from PIECE ,
    PIECE is|as|fuera ARTICLE reloj => from PIECE ,
    to|on|toward las NUMBER y media => on NUMBER oclock
    to|toward las|sus NUMBER en punto => on NUMBER oclock
    to|toward las NUMBER oclock? >!UNIT|corner|middle|piece => on NUMBER oclock
    to la 1 >${STOP}|of|from => on 1 oclock
    as? on|of? ARTICLE? reloj =>
    ${SUPPOSE} que? =>
  `,
};

const MIRROR: Frame = {
  cues: ['mirror|dobla|doblas|doblar'],
  table: `
    dobla|doblas|doblar THE board by THE half => mirror
    with? from|on|by|sobre|through to|of? THE? line middle? vertical middle? => on middle column
    with? from|on|by|sobre|through to|of? THE? line middle? horizontal middle? => on middle row
    with? respecto to|of THE? centro => diagonal
    as? on ARTICLE? >mirror =>
    THE? cell >mirror =>
    mirror it => mirror of it
    mirror to? THE? >PIECE => mirror of
  `,
};

const KNIGHT: Frame = {
  cues: ['knight', 'en l|ele'],
  table: `
    to|on|with? 1? salto|step of ARTICLE? knight => knight
    as ARTICLE? knight => knight
    of|on THE? ajedrez =>
    en forma? de? l|ele => knight
  `,
};

/** The square after one that is ruled out. `reading/idioms.ts` counts to it. */
const DENIAL: Frame = {
  cues: ['not is? just|touch|to|on|THE', 'touch|side no'],
  table: `
    <BREAK|is on|to? THE cell? next >${STOP} => beyond
    <BREAK|is on|to? THE of after|more there? >${STOP} => beyond
    <BREAK|is 1 UNIT? more there|away >${STOP} => beyond
    touch no >, => not touch
    sino => ,
  `,
};

const SKIP: Frame = {
  cues: ['skip|gap', 'stay 1'],
  table: `
    on THE next cell? >${STOP}|is => there
    y luego|despues >THE|PIECE|is => , is
  `,
};

export const FRAMES: readonly Frame[] = [ROUND_THE_CORNERS, CLOCK, MIRROR, KNIGHT, DENIAL, SKIP];
