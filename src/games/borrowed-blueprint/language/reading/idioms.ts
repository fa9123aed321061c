/** The idioms that all tongues share, in the notation of their `Grammar`: the many ways to say where something is become one. */
import { OPENING, STOP } from '../tongue/senses.ts';
import { REFERENCES } from './references.ts';

const WORDING = `
  // A part of a piece's line, which is not a way from the piece
  on? start|front of same row => on far left , same row
  on? start of same column => on far top , same column
  start|front of >WAY => 1st cell on
  NTH cell? on same LINE of THING ,? from WAY => NTH from WAY , same LINE of THING
  group off|is|WAY|NUMBER|UNIT|,* but >PIECE => ... except

  // Touching
  on top of >THING|that => just above
  on top >OWN => just above
  row|column next|touch to|of? WAY edge|row|column? >!of => 2nd LINE from WAY
  next to|of WAY edge => somewhere on WAY
  touch with|to|on? WAY edge|side >!of => WAY edge
  touch a|somewhere? edge => edge
  touch 2 edge => corner
  touch diagonal corner => touch diagonal
  touch|same on|by? a? corner with|of|to? >THING => touch diagonal of
  touch on|by|diagonal a? corner >${STOP} => touch diagonal
  corner touch >${STOP} => touch diagonal
  touch|same a? edge|side with|of|to >THING => touch of
  touch THING from WAY side? => touch THING on WAY
  next to|of => touch of
  <is|PIECE next >PIECE => touch of
  <not|is|just next >${STOP} => touch
  touch its corner => touch diagonal
  <is|on PIECE SIDEWAYS side >${STOP} => SIDEWAYS of PIECE
  <on OWN SIDEWAYS >${STOP} => SIDEWAYS of PIECE
  on gap >${STOP} => between them
  side by|to side => touch
  them? is together => touch
  <, together => touch
  just on? side >${STOP} => touch
  <=is up|down >PIECE => WAY of
  corner to corner => touch diagonal
  no|0|not|without a|any? empty? gap|cell on? between? them? >${STOP}|to => touch
  lined|line|lines up => aligned
  on line >with|WAY => aligned
  <NUMBER|UNIT diagonal inner|inward >of|from => diagonal
  diagonal inner|inward of|from? >UPRIGHT|corner => touch diagonal of
  same not? a? row or|not a? column with|as => not? aligned with
  NUMBER UNIT? to up|down SIDEWAYS => ...
  touch no edge => inner
  PIECE or PIECE => PIECE unclear
  corner opposite >THING => corner farthest opposite
  diagonal across|over >!NUMBER => diagonal
  across diagonal >from => diagonal

  // Between
  sandwich by >PIECE => touch between
  <nearest to PIECE of to? PIECE => to PIECE
  a? line from|between|joining PIECE to|and PIECE >${STOP} => between PIECE and PIECE2
  its halfway|middle >${STOP} => middle
  NUMBER UNIT to empty => NUMBER gap
  on line|diagonal that? from|connects|joining|between PIECE to|and PIECE => between PIECE and PIECE2
  PIECE and PIECE has PIECE on middle|between them? >${STOP} => PIECE3 between PIECE and PIECE2
  rectangle by => rectangle with
  NUMBER UNIT empty >between => NUMBER gap
  <is|with|has NUMBER empty? UNIT empty? on middle >${STOP} => NUMBER gap
  NUMBER UNIT skip >${STOP} => NUMBER gap
  between PIECE and PIECE ,? there? is NUMBER empty? UNIT|gap => NUMBER gap between PIECE and PIECE2
  on? between of? => between
  on? middle|halfway of >PIECE|them => halfway between
  NUMBER UNIT of cell|gap|empty cell? >between|${STOP} => NUMBER gap
  leave|leaving|skip NUMBER|a empty? UNIT empty? >!to|WAY|from|away => NUMBER gap

  // Corrections
  back NUMBER UNIT? to? WAY => NUMBER UNIT WAY
  right|good row => same row
  good column => same column
  right column ,? >but|wrong => same column
  wrong row|column|cell => wrong
  wrong side|end BREAK >!END => no ,
  other|opposite|far end of >!THING => other end on
  wrong|other|opposite side|edge of board => flip grid
  wrong|other|opposite side|edge >from|to|as => flip grid
  wrong|other|opposite side|edge => flip
  on 1 side => aligned
  <PIECE|is on other >${STOP} => flip
  far side >of => flip
  wrong|other|opposite end => opposite
  not that corner => other corner
  <${OPENING}|no|sorry that|it? is PIECE ,? not PIECE >END|. => PIECE oust where of PIECE2
  <${OPENING} more >END|. => 1 more
  not is|move THING => THING not
  not >PIECE => except
  NUMBER UNIT? to? WAY of? overshot => NUMBER UNIT too WAY
  NUMBER UNIT? too far away? from >PIECE => NUMBER nearest to
  NUMBER UNIT? too near to >PIECE => NUMBER more from
  too far|much? WAY and WAY >${STOP} => too WAY and too WAY2
  too far|much >WAY|to => too

  // The grid's features
  on? diagonal? opposite corner => corner diagonal? opposite farthest
  on? EXTREME corner => corner EXTREME
  <of|from|PREPOSITION corner on WAY side? >${STOP} => WAY corner
  top down >${STOP} => top to bottom
  bottom up >${STOP} => bottom to top
  farthest top edge? >${STOP} => farthest up
  farthest bottom edge? >${STOP} => farthest down
  up top => top
  far corner => corner farthest
  far end >from => farthest aligned
  far end|side|edge|away => farthest
  far >near|nearest|touch|from|of =>
  on? side away|farthest|opposite from|to|of? >PIECE => flip from
  <on|to side of >THING => touch of
  all to|on? >up|down|SIDEWAYS => far
  <more|higher|lower|WAY that >PIECE => of
  not is on board => off
  across board >from => opposite
  last cell on|of board => bottom right
  middle|inner 4 cell? => core
  middle|inner 2 by 2 cell? => core
  4 middle|inner cell? => core
  4 cell on middle => core
  middle|inner 2 => middle
  2|4 >corner|middle|inner =>
  NUMBER empty corner => empty corner
  middle|inner cell of 4 => core
  above|below middle|halfway line? >${STOP} => WAY of middle
  to SIDEWAYS of middle >${STOP} => WAY of middle
  2 WAY corner => WAY corner
  NUMBER UNIT? on? from them? WAY edge? and from? WAY edge? >${STOP} => NUMBER from WAY and NUMBER from WAY2
  NUMBER UNIT? off|before|after|inner|inward of? >WAY|corner|edge => NUMBER UNIT from
  <on row|column >NTH =>
  on last of >WAY => on far
  NUMBER UNIT? beyond => NUMBER UNIT from
  NTH to|from last|end => NTH last
  NTH line => NTH row

  // Articles and particles
  same|and a row|column >with|as => and? same LINE
  a gap of => gap of
  a >UNIT|gap|empty => 1
  1 knight => knight
  a =>
  <and|, next cell is >PIECE => touch , is
  <!is next >cell|row|column => 1
  <is|PIECE up|down on corner => on corner , on far WAY
  <!NUMBER|UNIT|farthest up|down|over|back >on|there =>
  <!NUMBER|UNIT up|down to top|bottom edge|row? >${STOP} => WAY , WAY2 edge
  <THING to far WAY >${STOP}|LINE => move far WAY
`;

const NEXT_DOOR = 'just|touch|next|1|cell|to|on|of|straight*';
const THEN = 'BREAK|it|its|is*';

const LANDMARKS = `
  // Too far
  too to? left => right
  too to? right => left
  too up|top|higher|above => down
  too down|bottom|lower|below => up
  too far >${STOP} => 1 back

  // The square after the one that is ruled out
  not ${NEXT_DOOR} WAY? of? PIECE ${THEN} beyond => 2 step WAY from PIECE
  not ${NEXT_DOOR} PIECE on|to its? WAY side? ${THEN} beyond => 2 step WAY from PIECE
  not ${NEXT_DOOR} ${THEN} beyond => 2 step
  not just|straight ${NEXT_DOOR} WAY of? PIECE ${THEN} 1 UNIT? more WAY? >${STOP} => 2 WAY of PIECE

  // Owners
  that row|column >${STOP}|WAY|NUMBER => same LINE
  THING 's cell => where of THING
  on PIECE 's >${STOP} => where of PIECE
  <PIECE is PIECE 's >${STOP} => where of PIECE
  THING 's side|edge >${STOP}|on => aligned of THING
  THING 's just? WAY WAY? side|corner|edge|touch => just WAY WAY2 of THING
  <horizontal|vertical and PIECE >horizontal|vertical => and from PIECE
  <corner|cell|row|column is PIECE on WAY and PIECE on WAY => PIECE and PIECE2 , PIECE on WAY , PIECE2 on WAY2
  <on|to|is THING 's just? WAY WAY? => just? WAY WAY2 of THING
  has|with straight|just? NUMBER empty? cell to|on its WAY side? => room NUMBER WAY
  has|with straight|just? NUMBER empty? cell WAY of? it => room NUMBER WAY
  <on|to its just? WAY WAY? side|corner? => just? WAY WAY2 of it
  THING 's NUMBER oclock? >${STOP}|ANCHOR|touch|just => NUMBER oclock of THING
  <is|on PIECE 's >NUMBER|knight|touch|just => from PIECE
  <corner|cell that PIECE touch => touch of PIECE

  // Where a piece is
  from|of where THING is => from THING
  <!PREPOSITION|WAY|of|from THING is|move|to|back* where THING is >!WAY|NUMBER => THING where of THING2
  <${OPENING}|its PIECE that? is there instead? >END|. => PIECE there
  <is|there where PIECE is => PIECE there
  <${OPENING} where PIECE is >. => PIECE
  where THING is >!WAY|NUMBER => where of THING
  PIECE and PIECE is|on|them|there|touch|diagonal|horizontal|vertical|aligned|straight|same|LINE* >with => ... ,
  instead of >THING => oust where of
  <OWN|is|START on OWN >${STOP}|is => just above of OWN
  its => it
  PIECE on cell that? with|has >PIECE => topic PIECE
  <START there|theres is? PIECE ,? and|with >PIECE => topic PIECE
  <of|PREPOSITION THING has >PIECE => THING ,
  THING has >PIECE => topic THING
  PIECE is? there with|and|, >PIECE => topic PIECE

  // Prepositions
  over of? >THING => above of
  PREPOSITION that|there >!corner|UNIT|edge => PREPOSITION of it
  PREPOSITION >THING|outermost|selected => PREPOSITION of
  by >THING => touch of
  start on|from? => from
  <of|from that|there >!corner|UNIT|edge => it
  move THING from just? PREPOSITION PIECE to => move THING ,
  <WAY|side|diagonal of|from cell that|is* >WAY|NUMBER|diagonal|just|to|between|straight => via cell
  above|below|left|right of? gap >between => WAY via
  <!${OPENING} is PIECE and PIECE >!${STOP} => is PIECE , PIECE2

  // Parts of the grid
  complete >WAY|row|column|middle|inner => empty on
  WAY row|column|half|side of it >${STOP} => on WAY
  row|column just? WAY choice on WAY => 2nd LINE from WAY2
  row|column just? WAY of? WAY row|column => 2nd LINE from WAY2
  and|, nothing|none to|on? its? WAY it? >${STOP} => , room 0 WAY
  on WAY side? of inner|core => inner? core? on WAY
  <, cell >,|END|. => empty
  is|stay empty >${STOP} => nothing
`;

export const IDIOMS = { references: REFERENCES, wording: WORDING, landmarks: LANDMARKS };
