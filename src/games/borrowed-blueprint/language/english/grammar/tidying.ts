/** The first idioms, which clear away whatever is not about places. `Grammar` gives the notation. */

import { OPENING, STOP } from '../../tongue/senses.ts';
import type { Frame } from '../../tongue/tongue.ts';
import { CHATTER } from './chatter.ts';
import { FRAMES } from './frames.ts';
import { PITFALLS } from './pitfalls.ts';
import { REPAIRS } from './repairs.ts';

const UNITS = 'squares|spaces|steps|cells|spots|boxes|tiles|blocks|places|rows|columns';

/** A piece called by its colour or its shape. */
const NAMES = `
  one|shape|piece|thing that|thats|which|is* shaped|looks like a|an? NAME => PIECE
  NAME one >lines|moves|steps|borders => PIECE
  a|an NAME => unclear
  NAME-B square|box|block shape|thing? => PIECE
  the|a|an UNKNOWN|CHAT|little* >OWN =>
  NAME NAME|OWN|square => ... unclear
  one|shape|piece? with|that? has? 5 -? sides|sided one|shape|piece? => D
  one|shape|piece? with|that? has? 6 -? sides|sided one|shape|piece? => C
  <of|to|on the? NAME ones => PIECE 's
  NAME ones => PIECE is
  round >NAME =>
  circle >back|round|around => unclear
  // "The pink one left of A" may or may not be one left.
  NAME one >WAY|diagonal|across|over|away|from|more|to|UNIT => PIECE unclear
  NAME shaped|coloured|colored? one|piece|tile|block|shape|thing|guy|counter => PIECE
`;

const SPELLING = `
  >!GLUED - >!GLUED => ,
  - =>
  _ => empty
  full stop => .
  the whole? lot => everything
  main|leading diagonal => top left to bottom right diagonal
  <NUMBER house|houses => cell
  <${OPENING} PIECE 's right|bang|smack >above|below|next|between => PIECE is just
  <the side SIDEWAYS >of => SIDEWAYS side
  side SIDEWAYS >${STOP} => SIDEWAYS side
  <the head >of => start
  <the last WAY >${STOP} => far WAY
  <pick|lift THING up >and|later => THING
  go ahead and? =>
  <!other|wrong|opposite|which that way|direction >${STOP} =>
  same way|direction >${STOP} => likewise
  <PIECE|CHAT any more >${STOP} =>
  corner of up >!and|SIDEWAYS => top corner
  corner of down >!and|SIDEWAYS => bottom corner
  new line => .
  <${OPENING} from the WAY >the => from WAY ,
  the angle => corner
  going|heading >WAY =>
  her >SIDEWAYS|other => its
  its|her >row|column => it 's
  half way => halfway
  <by a >UNIT => 1
  opposite number => mirror
  the? same? way|direction as|of? a|the oclock is? => clockwise
  the? more|most WAY possible => far WAY
  stick|sticks|stuck to|onto >PIECE|the => touch
  anti|counter -? clockwise => anticlockwise
  <NUMBER|the|same|empty|next|other|'s|NTH|last place >!PIECE => cell
  NUMBER x|× NUMBER => NUMBER by NUMBER2
  NUMBER :|. 00|30 oclock? => NUMBER oclock
  o oclock => oclock
  <oclock mark =>
  roughly >NUMBER =>
  NUMBER oclock? to|or NUMBER oclock => between NUMBER and NUMBER2 oclock
  couple of => 2
  <every single =>
  <top|above|below|SIDEWAYS|side =off >OWN => of
  <and|is|THING to|too >to => 2
  1 ,? 2 ,? >3 =>
  <is 1 >2 =>
  <is|PIECE up|down >above|below =>
  piece labeled|labelled|called|named|marked? >PIECE =>
  <the PIECE one|piece >!UNIT|more|from|away|up|down|SIDEWAYS => PIECE
  <START|. NUMBER .|) >PIECE|is =>
  <${OPENING} step|clue|hint NUMBER >,|. =>
  <START =is|=are|=was|does|did >PIECE => ... unclear
  WAY -? most => far WAY
  most >WAY => far
  very >very|1st|last|next =>
  i.e|i.e. => ,

  // As dictation and texting spell them
  won >UNIT|WAY => 1
  >CAPITAL n >NUMBER => up
  >CAPITAL w >NUMBER => left
  <NUMBER >CAPITAL n => up
  <NUMBER >CAPITAL w => left
  <NUMBER >CAPITAL s => down
  <THING|is|and|${OPENING} to|too >${UNITS} => 2
  <THING|is|and tree|free >${UNITS} => 3
  <THING|is|and for >${UNITS}|to => 4
  <next|touch|nearest|near|diagonal 2 >PIECE => to
  PIECE ↔|⇄|< ->? PIECE => swap PIECE PIECE2
  NUMBER jumps|hops|leaps|moves >!PIECE => NUMBER step
  too >the|OWN => to
  that|next|last ones >PIECE|on|WAY|NUMBER => is
  <${OPENING}|is PIECE plus|+ >NUMBER|WAY => from PIECE
  <PIECE an >PIECE => and
`;

/** While "the left one" still differs from "left one". */
const THE_ONE = `
  <!to the far? WAY WAY? hand? one|ones|option|choice|possibility >!UNIT|more|from|gap => choice on far? WAY WAY2
  <!NUMBER|NTH|to|UPRIGHT top|bottom|leftmost|rightmost one|ones >!UNIT|WAY|more|from|on => choice on WAY
  <!NUMBER|NTH|to top|bottom SIDEWAYS one >${STOP} => choice on WAY WAY2
  <START|no|, higher|lower one >END|. => choice on WAY
  <!to the? far? WAY WAY? of the|those|these >!one NUMBER >!NUMBER => choice on far? WAY WAY2
  the one thats|that|which is? more|far? WAY WAY? >${STOP} => choice on WAY WAY2
  the farther|further|far one => farthest
  <the middle|inner|nearest|farthest|empty|diagonal|other one|ones >!UNIT|gap => middle? inner? nearest? farthest? empty? diagonal? other?
  <the|START far WAY piece => outermost 1 WAY
  <swap|with|move|remove|take the UPRIGHT SIDEWAYS corner? =piece => selected 1 on WAY WAY2
  <swap|move|remove|take the WAY NUMBER piece? >!UNIT => outermost NUMBER WAY
  <${OPENING} the WAY NUMBER piece? >need|needs|should|are|can|swap|move => outermost NUMBER WAY
  <swap|move|remove|take|off|with the NUMBER piece? that|which|is* >on|next|touch|just|above|below => selected NUMBER
  <START the 2 piece? that|which|is* >on => selected 2
  <swap the 2? WAY corners => selected 2 on WAY corner
  the ones|pieces that|which|is* >on => group
  the =piece that|which|is* >on|to|next|touch|just|above|below => selected 1
  <the far WAY >PIECE =>
  the one >!UNIT|gap|empty => cell
  the|both|all corner|middle ones|pieces => group on corner? middle?
  <remove|take|move|swap|off|away|out|with|and whatever|whatevers|whats|what|whichever|anything piece? that? is|'s? >on => group
  both of? the? pieces|shapes|animals => selected 2
  the NUMBER pieces|shapes|animals|ones that|which|is* >on => selected NUMBER
  <with its|his neighbour|neighbor >${STOP} => selected 1 touch of it
  the rest|others of? the|them? piece? => group
  each others cell => swap
  each other|others =>
  last but one => 2nd last
  top|bottom but one row? => 2nd row from WAY
  next door? but one neighbour|neighbor => 2 step
  next door? but one => 2 step
  next to last => 2nd last
  last|next one|piece >!from|on|WAY|to|is|NUMBER|left =>
  <${OPENING}|CHAT 1st one >END|, =>
  NTH one >!UNIT => NTH cell
  that|same one|piece|guy|letter >!UNIT|WAY|to|more|from|diagonal => it
  easy|hard|tricky|tough|good|nice|simple|fun|big|quick|final one >${STOP} =>
  <${OPENING} the? other|one one? is >PIECE =>
  the? 2 of them => them
  <between the 2 >${STOP} => them
  those|these 2 >!UNIT|WAY|corner|middle => them
  <take|remove|move the pieces|animals|things|shapes >!on => group
  one of the|them NUMBER? =>
  <is|on the right cell|place >${STOP} => good
  the|teh|he|hte =>
`;

/** Speech has no commas, and later idioms need to know where a clause ends. */
const CLAUSES = `
  <START i|im|ive|you|youre|we|my|this|hi|hello CHAT|UNKNOWN|is|has|not|it|that|all|piece|so* ,|. ,|.|CHAT* >PIECE =>
  <SIDEWAYS|corner|middle|there|good|wrong|PIECE PIECE >=is|goes|should|needs => , PIECE
  PIECE ,? PIECE , and PIECE >=is|goes => PIECE , PIECE2 . PIECE3
`;

export const TIDYING: readonly (string | Frame)[] = [
  NAMES,
  SPELLING,
  REPAIRS,
  ...FRAMES,
  THE_ONE,
  CLAUSES,
  PITFALLS,
  CHATTER,
];
