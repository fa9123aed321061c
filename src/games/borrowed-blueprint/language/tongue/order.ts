/**
 * The rules of any tongue that puts a noun before what describes it, and tells the way in the verb. They are in senses alone,
 * with no articles between them. Each table ends a pass, after the tongue's own rules.
 */
import { STOP } from './senses.ts';

/** What may stand between a noun and its side. */
export const LINK = 'of|on|to|far*';

/** "Le coin en haut à gauche", "la fila de abajo", "une case vide". */
export const COMMON_NOUNS = `
  corner empty? ${LINK} UPRIGHT side|,|and? ${LINK} SIDEWAYS side? => empty? UPRIGHT SIDEWAYS corner
  corner empty? ${LINK} SIDEWAYS side|,|and? ${LINK} UPRIGHT => empty? UPRIGHT SIDEWAYS corner
  corner empty? ${LINK} >!above|below WAY >!of => empty? WAY corner
  corner diagonal? opposite diagonal? => diagonal? opposite corner
  NTH column|cell of SIDEWAYS >!of => NTH UNIT from WAY
  1st column|cell to SIDEWAYS >!of => 1st UNIT from WAY
  <!NTH last row ${LINK} UPRIGHT >!of => WAY row
  <!NTH last column ${LINK} SIDEWAYS >!of => WAY column
  <!NUMBER|NTH|same|last row ${LINK} top|bottom >!of => WAY row
  <!NUMBER|NTH|same|last column ${LINK} SIDEWAYS >!of => WAY column
  edge ${LINK} WAY => WAY edge
  quarter ${LINK} UPRIGHT ${LINK} SIDEWAYS => UPRIGHT SIDEWAYS quarter
  same row|column|diagonal|edge|side|line that => same LINE diagonal? as
  apart by|of NUMBER cell|gap empty? => NUMBER gap
  choice ${LINK} UPRIGHT ${LINK} SIDEWAYS => choice on UPRIGHT SIDEWAYS
`;

/** A way is a step after "toward" or "more", and otherwise a side. */
export const COMMON_WAYS = `
  left to right => ...
  right to left => ...
  top to bottom => ...
  bottom to top => ...
  too on|to? WAY => too WAY
  more to|toward? SIDEWAYS => more SIDEWAYS
  toward top ,|and? toward|to? SIDEWAYS => up SIDEWAYS
  toward bottom ,|and? toward|to? SIDEWAYS => down SIDEWAYS
  toward top => up
  toward bottom => down
  to|toward up|down SIDEWAYS? => UPRIGHT SIDEWAYS
  toward SIDEWAYS => SIDEWAYS
  to >middle|edge|end|corner|start|inner|core => on
`;

/** "Descends B de deux cases", "baja la B dos casillas". With a place to go to, the verb's own way adds nothing. */
export const COMMON_CLIMBS = `
  move up|down PIECE NUMBER UNIT? ,|and PIECE NUMBER UNIT? >${STOP} => move PIECE NUMBER WAY , move PIECE2 NUMBER2 WAY
  move up|down THING? farthest => move THING farthest WAY
  move up|down THING? >on|between|above|below|touch|to => move THING
  move up|down THING? just? WAY of => move THING just? WAY2 of
  move up|down THING? NUMBER UNIT? more? up|down|higher|lower => move THING NUMBER UNIT more? WAY2
  move up|down THING? NUMBER UNIT? diagonal SIDEWAYS => move THING NUMBER UNIT diagonal WAY WAY2
  move up|down THING? NUMBER UNIT? more? >!SIDEWAYS|UNIT|more => move THING NUMBER UNIT more? WAY
  move up|down THING? bit more? => move THING bit WAY
  move up|down THING => move THING WAY
`;
