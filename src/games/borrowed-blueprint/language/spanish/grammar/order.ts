/**
 * The later passes, over senses with no articles between them. Spanish puts a noun before what describes it, and one word,
 * "arriba", is the top, the way up and the square above. These bring each into the shared order.
 */
import { COMMON_CLIMBS, COMMON_NOUNS, COMMON_WAYS, LINK } from '../../tongue/order.ts';
import { OPENING, STOP } from '../../tongue/senses.ts';

/** "Al lado de", "por encima de", "frente a". */
const PREPOSITIONS = `
  <gap on|of middle >${STOP} =>
  side with|to side => touch
  corner with corner => touch diagonal
  on|to other end ,? of|to|on >SIDEWAYS => on far
  of|on|to|toward|by? other side => on other side
  of|on|to|toward|by? side opposite => on opposite side
  to side of? WAY >of => touch WAY
  of|on|to|by? side of? WAY => on WAY side
  of? to side => touch
  <touch by|on corner >${STOP}|to|with => diagonal
  touch to|with? THING ,? by|on corner >${STOP} => touch diagonal of THING
  <PIECE by corner >${STOP} => touch diagonal
  <touch with|of >THING => to
  by|of|on? top of >THING|corner => above of
  <is bottom >THING => below of
  <is top >THING => above of
  <THING , 1st cell >, => bit
  just? above|below of >column => on
  <START top|bottom , PIECE on far SIDEWAYS and PIECE on far SIDEWAYS => PIECE on far WAY WAY2 and PIECE2 on far WAY WAY3
  by|of? bottom of >THING|corner => below of
  toward above => toward top
  toward below => toward bottom
  <START on middle , is? PIECE => PIECE on middle ,
  of|by|on|to? above|below => WAY
  of|on|to? opposite => opposite
  <!its on|to|of >diagonal|horizontal|vertical|mirror|knight =>
  <knight|aligned|diagonal with|to|of >PIECE => from
  on line with => aligned from
  more near => nearest
  near of >THING => near
  of left to right => , left to right
  of right to left => , right to left
  of top to|toward? bottom => , top to bottom
  of bottom to|toward? top => , bottom to top
  its >row|column|cell => it 's
  of|on board >${STOP}|is =>
  until that? touch with|to? >THING => until touch
  until that? is|touch to|with? => until
  of more >${STOP} => too far
  <middle|corner|inner|core that is? >diagonal|nearest => ,
  <middle|core , corner >of|on|WAY => ,
  <!selected 2 cell? of|on middle => middle
  cell inner => inner
  other corner of >row|column => other end of
  4 cell? of|on? middle => core
  inner of >core|middle => on
  cell|rectangle middle >${STOP}|WAY|that|of|touch|nearest => middle cell
  middle|between of? PIECE and of PIECE => middle? between? of PIECE and PIECE2
  <${OPENING} between PIECE and PIECE ,|is* NUMBER gap => NUMBER gap between PIECE and PIECE2
  <THING|is|move to|on row|column of to side ,? to|toward|of|by WAY => 1 LINE to WAY
  between PIECE and from|of PIECE => between PIECE and PIECE2
  <${OPENING} of >PIECE|corner|there => from
  row just? top to|of >THING => row just? above of
  row just? bottom to|of >THING => row just? below of
  SIDEWAYS of? top|bottom corner => UPRIGHT SIDEWAYS corner
  diagonal inward => diagonal inner
  <NUMBER|UNIT of away >of|${STOP}|toward|to =>
  <NUMBER|UNIT of gap => gap
`;

const NOT_COUNTED = '<!NUMBER|NTH|same|last';

/** "La esquina de arriba a la izquierda", "la fila de abajo", "una casilla vacía". */
const NOUNS = `
  <!NUMBER corner|cell|row|column empty => empty corner? cell? row? column?
  corner|cell|row|column next => next corner? cell? LINE
  <!NUMBER|NTH cell of >corner =>
  aligned from PIECE and PIECE => aligned from PIECE and aligned from PIECE2

  NTH last? row|line|cell? , top to bottom => NTH last? UNIT down
  NTH row|line|cell? , bottom to top => NTH UNIT from bottom
  NTH column|cell? , SIDEWAYS to SIDEWAYS => NTH UNIT from WAY
  NTH cell? of|on row|column|edge ${LINK} WAY ,? from WAY => WAY LINE , NTH from WAY2
  NTH row|line|cell? of|by top|bottom >!of|to|SIDEWAYS => NTH UNIT from WAY
  NTH column toward right >!of => NTH column from left
  NTH column toward left >!of => NTH column from right
  NTH column|cell? by|of SIDEWAYS >!of => NTH UNIT from WAY
  row|column NTH => NTH LINE
  last cell? of|on|to|by|far* WAY >!of|to => on far WAY
  ${NOT_COUNTED} line ${LINK} top|bottom >!of => WAY row
  ${NOT_COUNTED} line ${LINK} SIDEWAYS >!of => WAY column
  row|column of WAY >!of => WAY LINE
  end of? WAY => on far WAY
  half ${LINK} WAY >!of => WAY half
  on|to half of => on middle of
  row|column|line|cell of|on* middle => middle UNIT
  <to|on altura of >THING => same row as

  apart of PIECE by NUMBER cell|gap empty? => from PIECE , NUMBER gap
  complete cell|rectangle that|of|with? >PIECE => complete rectangle with
  complete >last|gap =>
  choice of|on|to|far|more* WAY >!of => choice on WAY
  choice of|on* middle => middle
  choice of? => cell
  cell of >WAY|just|touch => cell
`;

const COUNT = 'NUMBER|UNIT|bit';

/** A way is a step after a count or before a landmark, and otherwise a side. "A" may bring in a count. */
const WAYS = `
  to NUMBER >corner|middle|oclock => ...
  <!gap to >NUMBER =>
  <NTH|UNIT , from WAY >${STOP} => from WAY
  NUMBER UNIT? of >WAY|corner|edge => NUMBER UNIT from
  from top|bottom >, => ...
  <WAY of choice on WAY >${STOP} => from WAY
  <diagonal toward top SIDEWAYS corner => up SIDEWAYS
  <diagonal toward bottom SIDEWAYS corner => down SIDEWAYS
  to|toward SIDEWAYS >farthest|until => SIDEWAYS
  toward? top >farthest => up
  toward? bottom >farthest => down
  <middle|inner|core|cell that touch to|with? UPRIGHT SIDEWAYS corner => nearest to UPRIGHT SIDEWAYS corner
  <no|sorry ,? is? to? SIDEWAYS >${STOP}|touch => SIDEWAYS
  <THING|is|and to SIDEWAYS >NUMBER => SIDEWAYS
  <THING ,? just >${STOP} => bit
  <likewise ,? with? PIECE but? from >PIECE => PIECE and
  <START not touch ,|but* 1 UNIT? more top|bottom|away? >END|. => 2 step
  <ordered , left >${STOP} => , left to right
  <ordered , right >${STOP} => , right to left
  just top >${STOP}|is|PIECE => just above
  just bottom >${STOP}|is|PIECE => just below
  <no|sorry ,? is? top >${STOP}|touch => up
  <no|sorry ,? is? bottom >${STOP}|touch => down
  more toward? top|above => higher
  more toward? bottom|below => lower
  <NUMBER|step|bit|diagonal top and? to? SIDEWAYS >!NUMBER => up SIDEWAYS
  <NUMBER|step|bit|diagonal bottom and? to? SIDEWAYS >!NUMBER => down SIDEWAYS
  <NUMBER|bit|step to|by? top >!LINE|corner => up
  <NUMBER|bit|step to|by? bottom >!LINE|corner => down
  NUMBER UNIT to|by? top to? SIDEWAYS? => NUMBER UNIT up SIDEWAYS
  NUMBER UNIT to|by? bottom to? SIDEWAYS? => NUMBER UNIT down SIDEWAYS
  on? far top|bottom , to SIDEWAYS >of => on far UPRIGHT , SIDEWAYS
  on|to|by? far? top|bottom and|,? on|to|of? far? SIDEWAYS >!LINE|corner => on far? UPRIGHT SIDEWAYS
  on|to far? SIDEWAYS and? on? far? top|bottom >!of|LINE => on far? UPRIGHT SIDEWAYS
  to|by SIDEWAYS >of|that => SIDEWAYS
  <${COUNT}|just|diagonal|above|below to SIDEWAYS >!LINE => SIDEWAYS
  move THING to SIDEWAYS >${STOP}|NUMBER => move THING SIDEWAYS
  move THING top >${STOP}|NUMBER => move THING up
  move THING bottom >${STOP}|NUMBER => move THING down
  <THING|is|,|and top >NUMBER => up
  <THING|is|,|and bottom >NUMBER => down
  <touch|near|nearest|opposite|diagonal to WAY? WAY? corner => ...
  to|by SIDEWAYS|top|bottom => on WAY
  by >middle|edge|end|corner|start|inner|core => on
`;

/** "Baja la A y la B una fila". */
const SEVERAL = `
  move up|down PIECE , PIECE and PIECE >NUMBER => PIECE , PIECE2 and PIECE3 move WAY
  move up|down PIECE and PIECE >NUMBER => PIECE and PIECE2 move WAY
  move up|down them >NUMBER => selected 2 move WAY
  move up|down selected NUMBER >NUMBER => selected NUMBER move WAY
  move up|down all piece? >NUMBER => group move WAY
  move up|down all|group? on? WAY LINE >NUMBER => group on WAY2 LINE , move WAY
`;

const CLAUSES = `
  <${OPENING} is it >WAY|on|just|NUMBER|touch|between => it is
  NUMBER higher|lower that|of THING and|,|but on far SIDEWAYS => NUMBER row WAY of THING , on far SIDEWAYS
  higher|lower|SIDEWAYS that >THING => WAY of
  // "La B a la derecha de la A y la C a la izquierda, pegadas" names its landmark once.
  SIDEWAYS of PIECE and PIECE is? on SIDEWAYS , all touch => WAY of PIECE and PIECE2 WAY2 of PIECE , all touch
  SIDEWAYS of PIECE is? PIECE and on SIDEWAYS is? PIECE , all touch => PIECE2 WAY of PIECE and PIECE3 WAY2 of PIECE , all touch
  is PIECE , PIECE and PIECE >ordered => , PIECE , PIECE2 and PIECE3 on
  <PIECE ordered => on ordered
  <corner|row|column , PIECE on WAY and PIECE on WAY => is PIECE on WAY and PIECE2 on WAY2
  a => to
`;

export const ORDER: readonly string[] = [
  PREPOSITIONS,
  NOUNS + COMMON_NOUNS,
  WAYS + COMMON_WAYS,
  SEVERAL,
  CLAUSES + COMMON_CLIMBS,
];
