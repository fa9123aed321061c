/**
 * The later passes, over senses with no articles between them. French puts a noun before what describes it, builds its
 * prepositions of several words, and tells the way in the verb. These bring each into the shared order.
 */
import { COMMON_CLIMBS, COMMON_NOUNS, COMMON_WAYS, LINK } from '../../tongue/order.ts';
import { OPENING, STOP } from '../../tongue/senses.ts';
import { PREPOSITIONS } from './prepositions.ts';

/** "Le coin en haut à gauche", "la ligne du bas", "une case vide". */
const NOUNS = `
  opposite of|to THING from middle => mirror of THING diagonal
  corner empty ${LINK} WAY => empty WAY corner
  corner|cell|row|column empty => empty corner? cell? row? column?
  corner|cell next => next corner? cell?
  corner touch >of|,|to => corner aligned
  <!NUMBER cell of corner => corner

  <!row|column|, NTH cell on top|bottom >${STOP} => on far WAY , NTH cell
  NTH row|cell of|on? top|bottom >!of|to|SIDEWAYS => NTH UNIT from WAY
  last cell ${LINK} WAY >!of|to => on far WAY
  row|column of WAY => WAY LINE
  half ${LINK} WAY => WAY half
  row|column|cell of? middle => middle UNIT
  <UNIT|NUMBER of edge ${LINK} WAY => from WAY edge
  <UNIT of top|bottom|SIDEWAYS >${STOP} => from WAY
  row|column touch of PIECE ,? to SIDEWAYS => LINE SIDEWAYS of PIECE
  row|column touch of >PIECE => 1 LINE from
  <to same row of|that >THING => same row as

  skip|stay NUMBER cell|gap empty? after PIECE to|toward? WAY => NUMBER gap WAY of PIECE
  laisse|laissez|laisser|laissant NUMBER cell empty? >!more => , NUMBER gap
  skip|stay|with NUMBER cell empty? >!WAY|to|toward|more => , NUMBER gap
  stay NUMBER gap => , NUMBER gap
  complete >last|gap|cell|empty =>
  last gap|cell? empty? of >core|WAY|middle => empty on
  choice ${LINK} UPRIGHT ${LINK} SIDEWAYS => choice on UPRIGHT SIDEWAYS
  choice ${LINK} WAY >!of => choice on WAY
  choice of? middle => middle
  choice => cell
`;

/** "À gauche" is a step after a count or before a landmark, and otherwise a side. "De" and "à" may bring in a count. */
const WAYS = `
  to NUMBER oclock => on NUMBER oclock
  of|to NUMBER >corner|middle|oclock => ...
  <!gap of|to >NUMBER =>
  left to right => ...
  right to left => ...
  top to bottom => ...
  bottom to top => ...
  <no|sorry|but ,|.* to SIDEWAYS >${STOP} => SIDEWAYS
  <, top >,|.|END => up
  <, bottom >,|.|END => down
  <!on|to SIDEWAYS SIDEWAYS top => SIDEWAYS SIDEWAYS2 up
  <!on|to SIDEWAYS SIDEWAYS bottom => SIDEWAYS SIDEWAYS2 down
  top top => up up
  bottom bottom => down down
  more on? top => higher
  more on? bottom => lower
  <selected NUMBER on top|bottom to? SIDEWAYS? => NUMBER on UPRIGHT SIDEWAYS
  move THING toward WAY WAY corner >${STOP} => move THING on WAY WAY2 corner
  <PIECE|is toward WAY WAY corner => somewhere on WAY WAY2 quarter
  toward WAY WAY corner => ...
  <PIECE|is|, on far WAY of >PIECE => farthest WAY of
  more to|toward SIDEWAYS >that|of => SIDEWAYS
  <NUMBER|step|bit|diagonal on top to SIDEWAYS => up SIDEWAYS
  <NUMBER|step|bit|diagonal on bottom to SIDEWAYS => down SIDEWAYS
  <NUMBER|bit|step on top => up
  <NUMBER|bit|step on bottom => down
  NUMBER UNIT on top to? SIDEWAYS? => NUMBER UNIT up SIDEWAYS
  NUMBER UNIT on bottom to? SIDEWAYS? => NUMBER UNIT down SIDEWAYS
  on|to far? top|bottom and? on|to|of far? SIDEWAYS => on far? UPRIGHT SIDEWAYS
  on|to far? SIDEWAYS and? on far? top|bottom >!of => on far? UPRIGHT SIDEWAYS
  to|sur SIDEWAYS >of|that|farthest|until => SIDEWAYS
  on top >farthest|until => up
  on bottom >farthest|until => down
  <NUMBER|UNIT|just|bit|diagonal|above|below to|sur SIDEWAYS => SIDEWAYS
  move THING to|sur SIDEWAYS >${STOP}|of => move THING SIDEWAYS
  to SIDEWAYS => on SIDEWAYS
  toward middle >, => on middle
  to >top|bottom => on
`;

/** "Descends B de deux cases". With a place to go to, the verb's own way adds nothing. */
const VERBS = `
  PIECE ,|and PIECE is? on WAY column ,? from top >END|. => PIECE , PIECE2 on WAY column , top to bottom
  diagonal that? is? of|from|on* WAY WAY corner? on|toward WAY WAY corner? => on diagonal from WAY WAY2 to WAY3 WAY4
  <PIECE has PIECE just? above and PIECE just? below >${STOP} => between PIECE and PIECE2
  <has PIECE just? WAY >${STOP} => PIECE just WAY of it
  NUMBER cell|step of WAY WAY? >corner|edge => NUMBER UNIT from WAY WAY2
  <${OPENING} all? WAY row|column move up|down NUMBER UNIT? => move all WAY LINE NUMBER UNIT2 WAY2
  move up|down all|group|them NUMBER UNIT? up|down? => move all? group? them? NUMBER UNIT WAY
  move up|down PIECE and PIECE NUMBER UNIT? up|down? => move PIECE and PIECE2 NUMBER UNIT WAY
  move up|down all? WAY row|column NUMBER UNIT? => move all WAY2 LINE NUMBER UNIT2 WAY
  move up|down THING on SIDEWAYS >${STOP} => move THING UPRIGHT SIDEWAYS
  <${OPENING} PIECE is? just WAY >END|. => ... of it
  <corner above|below >END|. => WAY of it
  <${OPENING} just? WAY of? PIECE ,? is? PIECE ,? later PIECE ,? and? later PIECE >END|. => PIECE2 just WAY of PIECE . PIECE3 just WAY of PIECE2 . PIECE4 just WAY of PIECE3
  <${OPENING} just? WAY of? PIECE ,? is? PIECE ,? and? later PIECE >END|. => PIECE2 just WAY of PIECE . PIECE3 just WAY of PIECE2
  PIECE and PIECE is? ordered WAY WAY corner and on? WAY WAY corner => PIECE on WAY WAY2 corner , PIECE2 on WAY3 WAY4 corner
  <row|ordered ,? from left >END|. => , left to right
  <row|ordered ,? from right >END|. => , right to left
  <${OPENING} is it >WAY|on|just|NUMBER => it is
  a => to
`;

const PLACE = 'is|just|WAY|far|of|on|to|NUMBER|UNIT|corner|touch|diagonal|middle|same|as*';

/** Speech may name its subject last: "mets-le sous C, le A". */
const AFTERTHOUGHTS = `
  <START is|move? it ${PLACE} PIECE ${PLACE} , PIECE >END|. => PIECE2 ...
  <START is|move? it ${PLACE} , PIECE >END|. => PIECE ...
`;

export const ORDER: readonly string[] = [
  PREPOSITIONS,
  NOUNS + COMMON_NOUNS,
  WAYS + COMMON_WAYS,
  VERBS + COMMON_CLIMBS,
  AFTERTHOUGHTS,
];
