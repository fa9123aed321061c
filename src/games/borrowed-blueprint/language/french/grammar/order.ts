/**
 * The later passes, over senses with no articles between them. French puts a noun before what describes it, builds its
 * prepositions of several words, and tells the way in the verb. These bring each into the shared order.
 */
import { OPENING, STOP } from '../../tongue/senses.ts';

/** "Au-dessus", "à côté de", "en face de". */
const PREPOSITIONS = `
  <PIECE|is just? above|below of? choice => unclear
  side to side => touch
  of|on|to? other side => on other side
  of|on? side of? WAY => on WAY side
  to side WAY => touch WAY
  of? to side => touch
  <touch by corner => touch diagonal
  sur >THING => just above
  of? on|to|by? above|below => WAY
  just? of? on|to opposite => opposite
  on|to touch => touch
  <!its on|to >diagonal|horizontal|vertical|mirror|knight =>
  <knight|aligned|diagonal on with|of? >PIECE => from
  more near => nearest
  <!not near of >THING => touch of
  just? after PIECE ,? to|toward SIDEWAYS => just SIDEWAYS of PIECE
  just? after PIECE ,? toward top => just above of PIECE
  just? after PIECE ,? toward bottom => just below of PIECE
  <, just after >THING => touch of
  just after >THING => just right of
  just before >THING => just left of
  <NUMBER|UNIT after >THING => from
  <${OPENING}|is too >${STOP} => no
  between PIECE and of PIECE => between PIECE and PIECE2
  swap of? THING and of PIECE => swap THING and THING2
  <and|, of side of >PIECE => nearest to
  THING is topped of|by PIECE => THING2 just above of THING
  topped >THING => just above of
  apart of THING by|of NUMBER cell|gap empty? => NUMBER gap from THING
  approach THING of PIECE of? NUMBER UNIT? => THING NUMBER nearest to PIECE2
  approach THING of? NUMBER UNIT? of|toward PIECE => THING NUMBER nearest to PIECE2
  recede THING of PIECE of? NUMBER UNIT? => THING NUMBER more from PIECE2
  recede THING of? NUMBER UNIT? of PIECE => THING NUMBER more from PIECE2
  approach THING of edge of? WAY of NUMBER UNIT? => move THING NUMBER UNIT toward WAY
  <is|PIECE recede of >NUMBER =>
  is aligned >on|to => is
  PIECE is? between PIECE to|on WAY and PIECE to|on WAY => PIECE2 just WAY of PIECE , PIECE3 just WAY2 of PIECE
  <PIECE apart PIECE and|of PIECE => between PIECE and PIECE2
  on aligned of PIECE and of? PIECE => continue line of PIECE and PIECE2
  NTH cell? of|on row|column of? WAY ,? from WAY => on WAY LINE , NTH from WAY2
  <!row|column NTH cell? on|to WAY ,? from WAY => on far WAY , NTH from WAY2
  just? before >corner => touch of
  just after >corner => touch of
  <NUMBER|UNIT before|after >corner|edge => from
  touch PIECE and PIECE >${STOP} => touch of PIECE , touch of PIECE2
  too away to|toward|on? WAY => too WAY
  too away >!of => too far
  too away of >PIECE => too far from
  too near of >PIECE => too near to
  to SIDEWAYS just of => just SIDEWAYS of
  more likewise >${STOP} => more
  <!NTH row|column last >!row|column => last LINE
  row next >!to|of => row below
  column next >!to|of => column right
  <is PIECE more >NUMBER => from PIECE
  <from on >top|bottom =>
  PIECE is? between PIECE , WAY , and PIECE , WAY ,? => PIECE2 just WAY of PIECE , PIECE3 just WAY2 of PIECE
  <move bit THING => THING bit
  <${OPENING} more bit >${STOP} => 1 more
  on other side of middle ,? => mirror ,
  them? touch not => not touch
  diagonal|row that joining PIECE and|to PIECE => between PIECE and PIECE2
  not is on board => off
  is not on board => off
  middle of PIECE and of PIECE => middle of PIECE and PIECE2
  approach THING of middle of? NUMBER UNIT? => move THING NUMBER UNIT toward middle
  NUMBER cell to side ,? to|toward SIDEWAYS => NUMBER cell SIDEWAYS
  <core|middle , corner >on|of|WAY => ,
  touch THING by corner , choice? of|on* UPRIGHT => touch diagonal of THING , on UPRIGHT
  WAY of PIECE , NUMBER cell more away >END|. => NUMBER cell WAY of PIECE
  <${OPENING} is 1 cell empty? between PIECE and PIECE ,|. there >is => between PIECE and PIECE2 , there
  halfway of PIECE and of? PIECE => halfway between PIECE and PIECE2
  to other end ,? to SIDEWAYS => on far SIDEWAYS
  is? NUMBER UNIT? of too >${STOP} => NUMBER back
  <remove|THING of there >${STOP} =>
  <stay to >THING =>
  <replace THING by => THING with
  more NUMBER UNIT? >${STOP} => NUMBER UNIT more
  of left to right => , left to right
  of right to left => , right to left
  of top on|to|toward bottom => , top to bottom
  of bottom on|to|toward top => , bottom to top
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
  remove all >${STOP}|except => all off
  remove group >${STOP}|except => all off
  <group|NUMBER of >row|column|corner|middle|WAY => on
  continue row|column|diagonal of|from? >PIECE => continue line of
  <of|touch|is touch of? WAY of >THING => just WAY of
  <PIECE touch of WAY of >THING => just WAY of
  <has touch of WAY THING => THING just WAY of it
  <THING ,* just >${STOP} => bit
  <!START no|sorry ,? not PIECE ,|but* PIECE >END|. => no PIECE2
  <${OPENING}|no|sorry is? not PIECE that? is? there? ,|but* is? PIECE >END|. => PIECE2 instead of PIECE
  <${OPENING}|no|sorry is PIECE that is there ,|and? not PIECE => PIECE instead of PIECE2
  <is PIECE that >is|move|touch => PIECE
  <there that =>
`;

const LINK = 'of|on|to|far*';
const NOT_COUNTED = '<!NUMBER|NTH|same|last';

/** "Le coin en haut à gauche", "la ligne du bas", "une case vide". */
const NOUNS = `
  opposite of|to THING from middle => mirror of THING diagonal
  corner ${LINK} UPRIGHT side|,|and? ${LINK} SIDEWAYS side? => UPRIGHT SIDEWAYS corner
  corner ${LINK} SIDEWAYS side|,|and? ${LINK} UPRIGHT => UPRIGHT SIDEWAYS corner
  corner empty ${LINK} WAY => empty WAY corner
  corner ${LINK} >!above|below WAY >!of => WAY corner
  corner diagonal? opposite diagonal? => diagonal? opposite corner
  corner|cell|row|column empty => empty corner? cell? row? column?
  corner|cell next => next corner? cell?
  corner touch >of|,|to => corner aligned
  <!NUMBER cell of corner => corner

  <!row|column|, NTH cell on top|bottom >${STOP} => on far WAY , NTH cell
  NTH row|cell of|on? top|bottom >!of|to|SIDEWAYS => NTH UNIT from WAY
  NTH column|cell of SIDEWAYS >!of => NTH UNIT from WAY
  1st column|cell to SIDEWAYS >!of => 1st UNIT from WAY
  <!NTH last row ${LINK} UPRIGHT >!of => WAY row
  <!NTH last column ${LINK} SIDEWAYS >!of => WAY column
  last cell ${LINK} WAY >!of|to => on far WAY
  ${NOT_COUNTED} row ${LINK} top|bottom >!of => WAY row
  ${NOT_COUNTED} column ${LINK} SIDEWAYS >!of => WAY column
  row|column of WAY => WAY LINE
  edge ${LINK} WAY => WAY edge
  half ${LINK} WAY => WAY half
  quarter ${LINK} UPRIGHT ${LINK} SIDEWAYS => UPRIGHT SIDEWAYS quarter
  row|column|cell of? middle => middle UNIT
  same row|column|diagonal|edge|side that => same LINE diagonal? as
  <UNIT|NUMBER of edge ${LINK} WAY => from WAY edge
  <UNIT of top|bottom|SIDEWAYS >${STOP} => from WAY
  row|column touch of PIECE ,? to SIDEWAYS => LINE SIDEWAYS of PIECE
  row|column touch of >PIECE => 1 LINE from
  <to same row of|that >THING => same row as

  skip|stay NUMBER cell|gap empty? after PIECE to|toward? WAY => NUMBER gap WAY of PIECE
  laisse|laissez|laisser|laissant NUMBER cell empty? >!more => , NUMBER gap
  skip|stay|with NUMBER cell empty? >!WAY|to|toward|more => , NUMBER gap
  stay NUMBER gap => , NUMBER gap
  apart by|of NUMBER cell|gap empty? => NUMBER gap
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
  too on|to? WAY => too WAY
  more on? top => higher
  more on? bottom => lower
  <selected NUMBER on top|bottom to? SIDEWAYS? => NUMBER on UPRIGHT SIDEWAYS
  move THING toward WAY WAY corner >${STOP} => move THING on WAY WAY2 corner
  <PIECE|is toward WAY WAY corner => somewhere on WAY WAY2 quarter
  toward WAY WAY corner => ...
  <PIECE|is|, on far WAY of >PIECE => farthest WAY of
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
  to|sur SIDEWAYS >of|that|farthest|until => SIDEWAYS
  on top >farthest|until => up
  on bottom >farthest|until => down
  <NUMBER|UNIT|just|bit|diagonal|above|below to|sur SIDEWAYS => SIDEWAYS
  move THING to|sur SIDEWAYS >${STOP}|of => move THING SIDEWAYS
  to SIDEWAYS => on SIDEWAYS
  toward middle >, => on middle
  to >middle|edge|end|corner|top|bottom|start|inner|core => on
`;

/** "Descends B de deux cases". With a place to go to, the verb's own way adds nothing. */
const VERBS = `
  PIECE ,|and PIECE is? on WAY column ,? from top >END|. => PIECE , PIECE2 on WAY column , top to bottom
  diagonal that? is? of|from|on* WAY WAY corner? on|toward WAY WAY corner? => on diagonal from WAY WAY2 to WAY3 WAY4
  <PIECE has PIECE just? above and PIECE just? below >${STOP} => between PIECE and PIECE2
  move up|down THING? farthest => move THING farthest WAY
  <has PIECE just? WAY >${STOP} => PIECE just WAY of it
  NUMBER cell|step of WAY WAY? >corner|edge => NUMBER UNIT from WAY WAY2
  <${OPENING} all? WAY row|column move up|down NUMBER UNIT? => move all WAY LINE NUMBER UNIT2 WAY2
  move up|down all|group|them NUMBER UNIT? up|down? => move all? group? them? NUMBER UNIT WAY
  move up|down PIECE and PIECE NUMBER UNIT? up|down? => move PIECE and PIECE2 NUMBER UNIT WAY
  move up|down all? WAY row|column NUMBER UNIT? => move all WAY2 LINE NUMBER UNIT2 WAY
  move up|down THING on SIDEWAYS >${STOP} => move THING UPRIGHT SIDEWAYS
  move up|down PIECE NUMBER UNIT? ,|and PIECE NUMBER UNIT? >${STOP} => move PIECE NUMBER WAY , move PIECE2 NUMBER2 WAY
  move up|down THING? >on|between|above|below|touch => move THING
  move up|down THING? just? WAY of => move THING just? WAY2 of
  move up|down THING? NUMBER UNIT? up|down|higher|lower => move THING NUMBER UNIT WAY2
  move up|down THING? NUMBER UNIT? >!SIDEWAYS|UNIT => move THING NUMBER UNIT WAY
  move up|down THING? bit => move THING bit WAY
  move up|down THING => move THING WAY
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

export const ORDER: readonly string[] = [PREPOSITIONS, NOUNS, WAYS, VERBS, AFTERTHOUGHTS];
