/**
 * The later passes, over senses with no articles between them. French puts a noun before what describes it, builds its
 * prepositions of several words, and tells the way in the verb. These bring each into the shared order.
 */
import { OPENING, STOP } from '../../tongue/senses.ts';

/** "Au-dessus", "à côté de", "en face de". */
const PREPOSITIONS = `
  side to side => touch
  of|on|to? other side => on other side
  of|on? side of? WAY => on WAY side
  to side WAY => touch WAY
  of? to side => touch
  <touch by corner => touch diagonal
  sur >THING => just above
  of? on|to|by? above|below => WAY
  of? on|to opposite => opposite
  on|to touch => touch
  <!its on|to >diagonal|horizontal|vertical|mirror|knight =>
  <knight|aligned|diagonal on with|of? >PIECE => from
  more near => nearest
  <!not near of >THING => touch of
  <stay to >THING =>
  <replace THING by => THING with
  more NUMBER UNIT? >${STOP} => NUMBER UNIT more
  of left to right => , left to right
  of right to left => , right to left
  of top on bottom => , top to bottom
  of bottom on top => , bottom to top
  more away => more
  its >row|column|cell => it 's
  <remove THING of board => THING
  of|on board >${STOP} =>
  where it is >${STOP} => there
  where is THING => where THING is
  that is? more? empty => empty
  that stay >${STOP} => empty
  before last => 2nd last
  until >to|on|WAY =>
  of more >${STOP}|to|toward|on => more
  of too >${STOP} => too far
  4 cell? of|to|on? middle => core
  remove all piece? => all off
`;

const LINK = 'of|on|to|far*';
const NOT_COUNTED = '<!NUMBER|NTH|same|last';

/** "Le coin en haut à gauche", "la ligne du bas", "une case vide". */
const NOUNS = `
  corner ${LINK} UPRIGHT side|,|and? ${LINK} SIDEWAYS side? => UPRIGHT SIDEWAYS corner
  corner ${LINK} SIDEWAYS side|,|and? ${LINK} UPRIGHT => UPRIGHT SIDEWAYS corner
  corner empty ${LINK} WAY => empty WAY corner
  corner ${LINK} WAY >!of => WAY corner
  corner diagonal? opposite diagonal? => diagonal? opposite corner
  corner|cell|row|column empty => empty corner? cell? row? column?
  corner|cell next => next corner? cell?
  cell of corner => corner

  NTH row|cell of|on? top|bottom >!of|to|SIDEWAYS => NTH UNIT from WAY
  NTH column|cell of SIDEWAYS >!of => NTH UNIT from WAY
  1st column|cell to SIDEWAYS >!of => 1st UNIT from WAY
  last row|column ${LINK} WAY >!of => WAY LINE
  last cell ${LINK} WAY >!of|to => on far WAY
  ${NOT_COUNTED} row ${LINK} top|bottom >!of => WAY row
  ${NOT_COUNTED} column ${LINK} SIDEWAYS >!of => WAY column
  row|column of WAY => WAY LINE
  edge ${LINK} WAY => WAY edge
  half ${LINK} WAY => WAY half
  quarter ${LINK} UPRIGHT ${LINK} SIDEWAYS => UPRIGHT SIDEWAYS quarter
  row|column|cell of? middle => middle UNIT
  same row|column|diagonal|edge|side that => same LINE diagonal? as
  <to same row of|that >THING => same row as

  skip|stay|with NUMBER cell empty? >!WAY|to|toward|more => , NUMBER gap
  stay NUMBER gap => , NUMBER gap
  apart by|of NUMBER cell|gap empty? => NUMBER gap
  complete >last|gap|cell =>
  last gap|cell? empty? of >core|WAY|middle => empty on
  choice ${LINK} UPRIGHT ${LINK} SIDEWAYS => choice on UPRIGHT SIDEWAYS
  choice ${LINK} WAY >!of => choice on WAY
  choice of? middle => middle
  choice => cell
`;

/** "À gauche" is a step after a count or before a landmark, and otherwise a side. "De" and "à" may bring in a count. */
const WAYS = `
  <!gap of|to NUMBER >!corner|middle|oclock => NUMBER
  to NUMBER oclock => on NUMBER oclock
  left to right => ...
  right to left => ...
  <no|sorry ,? to SIDEWAYS >${STOP} => SIDEWAYS
  too on|to? WAY => too WAY
  more on? top => higher
  more on? bottom => lower
  toward top ,|and? toward|to? SIDEWAYS => up SIDEWAYS
  toward bottom ,|and? toward|to? SIDEWAYS => down SIDEWAYS
  toward top => up
  toward bottom => down
  more to|toward SIDEWAYS >that|of => SIDEWAYS
  more to|toward? SIDEWAYS => more SIDEWAYS
  <NUMBER|step|bit|diagonal on top to SIDEWAYS => up SIDEWAYS
  <NUMBER|step|bit|diagonal on bottom to SIDEWAYS => down SIDEWAYS
  <NUMBER|bit|step on top => up
  <NUMBER|bit|step on bottom => down
  NUMBER UNIT on top to? SIDEWAYS? => NUMBER UNIT up SIDEWAYS
  NUMBER UNIT on bottom to? SIDEWAYS? => NUMBER UNIT down SIDEWAYS
  on|to far? top|bottom and? on|to|of far? SIDEWAYS => on far? UPRIGHT SIDEWAYS
  on|to far? SIDEWAYS and? on far? top|bottom >!of => on far? UPRIGHT SIDEWAYS
  to|toward up|down SIDEWAYS? => UPRIGHT SIDEWAYS
  toward SIDEWAYS => SIDEWAYS
  to|sur SIDEWAYS >of|that => SIDEWAYS
  <NUMBER|UNIT|just|bit|diagonal|above|below to|sur SIDEWAYS => SIDEWAYS
  move THING to SIDEWAYS >${STOP}|of => move THING SIDEWAYS
  to SIDEWAYS => on SIDEWAYS
  to >middle|edge|end|corner|top|bottom|start|inner|core => on
`;

/** "Descends B de deux cases". With a place to go to, the verb's own way adds nothing. */
const VERBS = `
  move up|down THING? >on|between|above|below|touch => move THING
  move up|down THING? just? WAY of => move THING just? WAY2 of
  move up|down THING? NUMBER UNIT? up|down|higher|lower => move THING NUMBER UNIT WAY2
  move up|down THING? NUMBER UNIT? >!SIDEWAYS|UNIT => move THING NUMBER UNIT WAY
  move up|down THING? bit => move THING bit WAY
  move up|down THING => move THING WAY
  <${OPENING} is it >WAY|on|just|NUMBER => it is
  a => to
`;

export const ORDER: readonly string[] = [PREPOSITIONS, NOUNS, WAYS, VERBS];
