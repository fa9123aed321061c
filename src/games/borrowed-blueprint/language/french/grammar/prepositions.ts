/** The first pass over senses with no articles between them. French builds its prepositions of several words. */
import { OPENING, STOP } from '../../tongue/senses.ts';

export const PREPOSITIONS = `
  // Beside, above and opposite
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
  <!not near of >THING => touch of
  <and|, of side of >PIECE => nearest to
  THING is topped of|by PIECE => THING2 just above of THING
  topped >THING => just above of
  touch PIECE and PIECE >${STOP} => touch of PIECE , touch of PIECE2
  to SIDEWAYS just of => just SIDEWAYS of
  <move bit THING => THING bit
  on other side of middle ,? => mirror ,
  them? touch not => not touch
  NUMBER cell to side ,? to|toward SIDEWAYS => NUMBER cell SIDEWAYS
  touch THING by corner , choice? of|on* UPRIGHT => touch diagonal of THING , on UPRIGHT
  to other end ,? to SIDEWAYS => on far SIDEWAYS
  <stay to >THING =>
  until >to|on|WAY =>
  <of|touch|is touch of? WAY of >THING => just WAY of
  <PIECE touch of WAY of >THING => just WAY of
  <has touch of WAY THING => THING just WAY of it
  <THING ,* just >${STOP} => bit

  // Between, and in line
  <knight|aligned|diagonal on with|of? >PIECE => from
  between PIECE and of PIECE => between PIECE and PIECE2
  apart of THING by|of NUMBER cell|gap empty? => NUMBER gap from THING
  is aligned >on|to => is
  PIECE is? between PIECE to|on WAY and PIECE to|on WAY => PIECE2 just WAY of PIECE , PIECE3 just WAY2 of PIECE
  <PIECE apart PIECE and|of PIECE => between PIECE and PIECE2
  on aligned of PIECE and of? PIECE => continue line of PIECE and PIECE2
  PIECE is? between PIECE , WAY , and PIECE , WAY ,? => PIECE2 just WAY of PIECE , PIECE3 just WAY2 of PIECE
  diagonal|row that joining PIECE and|to PIECE => between PIECE and PIECE2
  middle of PIECE and of PIECE => middle of PIECE and PIECE2
  <${OPENING} is 1 cell empty? between PIECE and PIECE ,|. there >is => between PIECE and PIECE2 , there
  halfway of PIECE and of? PIECE => halfway between PIECE and PIECE2

  // Before and after
  just? after PIECE ,? to|toward SIDEWAYS => just SIDEWAYS of PIECE
  just? after PIECE ,? toward top => just above of PIECE
  just? after PIECE ,? toward bottom => just below of PIECE
  <, just after >THING => touch of
  just after >THING => just right of
  just before >THING => just left of
  <is before >PIECE => left of
  <is after >PIECE => right of
  <NUMBER|UNIT after >THING => from
  just? before >corner => touch of
  just after >corner => touch of
  <NUMBER|UNIT before|after >corner|edge => from
  row next >!to|of => row below
  column next >!to|of => column right
  before last => 2nd last

  // Nearer and farther
  more near => nearest
  <${OPENING}|is too >${STOP} => no
  approach THING of PIECE of? NUMBER UNIT? => THING NUMBER nearest to PIECE2
  approach THING of? NUMBER UNIT? of|toward PIECE => THING NUMBER nearest to PIECE2
  recede THING of PIECE of? NUMBER UNIT? => THING NUMBER more from PIECE2
  recede THING of? NUMBER UNIT? of PIECE => THING NUMBER more from PIECE2
  approach THING of edge of? WAY of NUMBER UNIT? => move THING NUMBER UNIT toward WAY
  <is|PIECE recede of >NUMBER =>
  too away to|toward|on? WAY => too WAY
  too away >!of => too far
  too away of >PIECE => too far from
  too near of >PIECE => too near to
  more likewise >${STOP} => more
  <is PIECE more >NUMBER => from PIECE
  <${OPENING} more bit >${STOP} => 1 more
  approach THING of middle of? NUMBER UNIT? => move THING NUMBER UNIT toward middle
  WAY of PIECE , NUMBER cell more away >END|. => NUMBER cell WAY of PIECE
  is? NUMBER UNIT? of too >${STOP} => NUMBER back
  more NUMBER UNIT? >${STOP} => NUMBER UNIT more
  more away => more
  that is? more? empty => empty
  of more >${STOP}|to|toward|on => more
  of too >${STOP} => too far

  // Corrections
  swap of? THING and of PIECE => swap THING and THING2
  not is on board => off
  is not on board => off
  <remove|THING of there >${STOP} =>
  <replace THING by => THING with
  <remove THING of board => THING
  remove all >${STOP}|except => all off
  remove group >${STOP}|except => all off
  <!START no|sorry ,? not PIECE ,|but* PIECE >END|. => no PIECE2
  <${OPENING}|no|sorry is? not PIECE that? is? there? ,|but* is? PIECE >END|. => PIECE2 instead of PIECE
  <${OPENING}|no|sorry is PIECE that is there ,|and? not PIECE => PIECE instead of PIECE2

  // Rows, columns and the grid
  NTH cell? of|on row|column of? WAY ,? from WAY => on WAY LINE , NTH from WAY2
  <!row|column NTH cell? on|to WAY ,? from WAY => on far WAY , NTH from WAY2
  <!NTH row|column last >!row|column => last LINE
  <from on >top|bottom =>
  <core|middle , corner >on|of|WAY => ,
  of left to right => , left to right
  of right to left => , right to left
  of top on|to|toward bottom => , top to bottom
  of bottom on|to|toward top => , bottom to top
  its >row|column|cell => it 's
  of|on board >${STOP} =>
  4 cell? of|to|on? middle => core
  <group|NUMBER of >row|column|corner|middle|WAY => on
  continue row|column|diagonal of|from? >PIECE => continue line of

  // Relative clauses
  where it is >${STOP} => there
  where is THING => where THING is
  that stay >${STOP} => empty
  <is PIECE that >is|move|touch => PIECE
  <there that =>
`;
