/**
 * The first idioms, which clear away whatever is not about places. Each table is one pass that rewrites the message from
 * left to right, in the notation of `pattern.ts`, where a word matches its own spelling or any word of that sense. On
 * the right of an arrow, a class stands for the word that it matched, `WAY2` for the second such, `far?` for "far" if
 * it was there, and `...` for all of the match. `unclear` makes the builder ask about the words matched.
 */
import { LETTERS } from '../../../cards/grid.ts';
import { CHATTER } from './chatter.ts';
import { OPENING, STOP } from './match.ts';
import { PITFALLS } from './pitfalls.ts';

const UNITS = 'squares|spaces|steps|cells|spots|boxes|tiles|blocks|places|rows|columns';

/** A piece called by its colour or its shape. */
const NAMES = `
  a|an NAME => unclear
  NAME-B square => PIECE
${LETTERS.map((piece) => `  NAME-${piece} NAME-${piece} => PIECE`).join('\n')}
  NAME NAME|OWN|square => ... unclear
  circle >back|round|around => unclear
  // "The pink one left of A" may or may not be one left.
  NAME one >WAY|diagonal|across|over|away|from|more|to|UNIT => PIECE unclear
  NAME one|piece|tile|block|shape|thing|guy => PIECE
`;

const SPELLING = `
  >!GLUED - >!GLUED => ,
  - =>
  _ => empty
  NUMBER x|× NUMBER => NUMBER by NUMBER2
  NUMBER :|. 00|30 oclock? => NUMBER oclock
  o oclock => oclock
  <oclock mark =>
  roughly >NUMBER =>
  NUMBER oclock? to|or NUMBER oclock => between NUMBER and NUMBER2 oclock
  couple of => 2
  piece labeled|labelled|called|named|marked? >PIECE =>
  one labeled|labelled|called|named|marked >PIECE =>
  <the PIECE one|piece >!UNIT|more|from|away|up|down|SIDEWAYS => PIECE
  <the PIECE tile|block => PIECE
  <START|. NUMBER .|) >PIECE|is =>
  <${OPENING} step|clue|hint NUMBER >,|. =>
  <START =is|=are|=was|does|did >PIECE => ... unclear
  upside down => unclear
  WAY -? most => far WAY
  most >WAY => far
  very >very|1st|last|next =>
  i.e|i.e. => ,

  // As dictation and texting spell them
  won >UNIT|WAY => 1
  <THING|is|and|${OPENING} to|too >${UNITS} => 2
  <THING|is|and tree|free >${UNITS} => 3
  <next|touch|nearest|near|diagonal 2 >PIECE => to
  PIECE ↔|⇄|< ->? PIECE => swap PIECE PIECE2
  NUMBER jumps|hops|leaps|moves >!PIECE => NUMBER step
  too >the => to
  that|next|last ones >PIECE|on|WAY|NUMBER => is
  <${OPENING}|is PIECE plus|+ >NUMBER|WAY => from PIECE
  <PIECE an >PIECE => and
`;

/** While "the left one" still differs from "left one". */
const THE_ONE = `
  <!to the far? WAY WAY? hand? one|ones >!UNIT|more|from|gap => choice on far? WAY WAY2
  <!NUMBER|NTH|to|UPRIGHT top|bottom|leftmost|rightmost one|ones >!UNIT|WAY|more|from|on => choice on WAY
  <!NUMBER|NTH|to top|bottom SIDEWAYS one >${STOP} => choice on WAY WAY2
  <START|no|, higher|lower one >END|. => choice on WAY
  <!to the? far? WAY WAY? of the|those|these >!one NUMBER >!NUMBER => choice on far? WAY WAY2
  <the|upper|lower|top|bottom SIDEWAYS of those|these|them >${STOP} => SIDEWAYS choice
  the one thats|that|which is? more|far? WAY WAY? >${STOP} => choice on WAY WAY2
  the farther|further|far one => farthest
  <the middle|inner|nearest|farthest|empty|diagonal|other one|ones >!UNIT|gap => middle? inner? nearest? farthest? empty? diagonal? other?
  <the|START far WAY piece => outermost WAY
  <the far WAY >PIECE =>
  the one >!UNIT|gap|empty => cell
  each others cell => swap
  each other|others =>
  one another =>
  other one => other
  last but one => 2nd last
  next door? but one => 2 step
  next door? but two => 3 step
  next to last => 2nd last
  last|next one|piece >!from|on|WAY|to|is|NUMBER|left =>
  NTH one >!UNIT => NTH cell
  that|same one|piece|guy|letter >!UNIT|WAY|to|more|from|diagonal => it
  a|an|the|another CHAT CHAT? one >${STOP}|'s|now =>
  a|an|the|another CHAT CHAT? one is >PIECE =>
  easy|hard|tricky|tough|good|nice|simple|fun|big|quick|final one >${STOP} =>
  <${OPENING} one is >PIECE =>
  <${OPENING} the? other one? is >PIECE =>
  wrong one|piece|letter => wrong
  one of the|them NUMBER? =>
  <is|on the right cell|place >${STOP} => good
  the|teh|he|hte =>
`;

export const TIDYING: readonly string[] = [NAMES, SPELLING, THE_ONE, PITFALLS, CHATTER];
