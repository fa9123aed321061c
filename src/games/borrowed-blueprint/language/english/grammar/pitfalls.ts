/**
 * Turns of phrase whose words we know, and would misread if we took them one by one. They are in the notation of
 * `tidying.ts`. Most keep their words, for the builder's best guess, and add `unclear`, so that it asks.
 */
import { OPENING, STOP } from '../../tongue/senses.ts';

const PUT = 'put|puts|putting|set|place|lay|pop|plop|plonk|stick|slap|throw|chuck|plant|bung|plunk|park|dump|whack|sit';
const PLACE = 'WAY|NUMBER|on|to|just|far|touch|next|between|diagonal|middle|corner';

export const PITFALLS = `
  // "Down", "up", "right" and "left" that may not be ways
  ${PUT} down >THING => is
  ${PUT} THING down to SIDEWAYS of => is THING to SIDEWAYS of
  ${PUT}|get THING down ,|. >it|its|just => is THING ,
  <can|could go down >right|just|on|next|touch|between => is
  ${PUT} THING down now? ,? straight? >just|on|above|below|next|touch|between|top|bottom => is THING straight?
  ${PUT} THING down now|1st >${STOP}|right => is THING
  ${PUT}|drop THING down =right >above|below|next|touch|between => is THING just
  ${PUT} THING? down >WAY|diagonal => is THING unclear
  ${PUT} THING? down NUMBER UNIT? to? SIDEWAYS of => is THING NUMBER UNIT WAY2 of
  ${PUT} THING? down NUMBER UNIT? above|below|up >PIECE|from => is THING NUMBER UNIT WAY2
  ${PUT} THING? down NUMBER UNIT? to? WAY >!NUMBER => is THING unclear NUMBER UNIT WAY
  <!NUMBER|UNIT|and|diagonal|WAY|straight up|down THING? ,? >just => THING unclear
  WAY of? THING ,|.? stay|get|that|it* =right|=up|=down >END|. >!? => WAY of THING unclear
  <is|'s|${OPENING} just =right >END|. => unclear
  <THING|is =right up|down? to >UPRIGHT => unclear
  <is cell =left >${STOP} => unclear
  <has|only|last|theres NUMBER left >${STOP}|is => unclear
  <PIECE . NUMBER left >END|. => unclear
  <START NUMBER =down ,|. >PIECE => unclear

  // Other words that have a second meaning
  upside down => unclear
  <im|were|youre|theyre back|off => unclear
  off we|you go =>
  <PIECE needs|wants|sees >PIECE => has

  // Counts that go on, or start from elsewhere
  plus NUMBER >${STOP} => unclear
  and again >${STOP} => unclear
  but NUMBER UNIT? more >WAY => ... unclear
  count|counting >PIECE => unclear
  within >NUMBER => unclear

  // Some other piece, which has no name
  <!PIECE last|next|another|other|CHAT one|piece is >${PLACE} => unclear
  <${OPENING} last|next|another|other is >${PLACE} => unclear
  <${OPENING} next one|piece? ,? NUMBER >!is => unclear
  <START see|be >${PLACE} => unclear

  // What was, or might be
  <PIECE was|were >${PLACE} => is unclear
  <you moved|went|pushed|slid THING? NUMBER? UNIT? to? WAY => ... unclear
  <START should|would|will >PIECE => unclear
  <${OPENING} say >PIECE => unclear

  // What is ruled out
  <somewhere|all|corner but|except >!PIECE => unclear
  no need to => not
  stop move => stay
  and back >${STOP} => unclear

  // Near a place, and not on it
  <is|PIECE by >UPRIGHT|corner => touch of
  outside >WAY => unclear
  next to next => ... unclear
  just about => unclear
  kind|sort of >WAY|on => unclear
  and a bit >${STOP} => unclear
  <PREPOSITION|of|from THING 's WAY? neighbour|neighbor => THING unclear
  <, cell next|WAY to|of? it => ... unclear
  <!middle|inner top|bottom middle SIDEWAYS >!UNIT|of|from => WAY edge middle on WAY2 unclear
  <!middle|inner SIDEWAYS middle top|bottom >!UNIT|of|from => WAY edge middle on WAY2 unclear
  move|back THING away|off from PIECE by? NUMBER UNIT? => THING NUMBER more from PIECE2
  push|pull|back THING NUMBER UNIT? away from PIECE => THING NUMBER more from PIECE2
  move THING back NUMBER UNIT? from PIECE => THING NUMBER more from PIECE2
  move|back THING NUMBER? UNIT? away from PIECE => ... unclear

  // How far out a piece is
  =is|'s a? bit|way? =off >${STOP} => is wrong
  <is|'s NUMBER UNIT? high|low >${STOP} => NUMBER UNIT too WAY
  of|from where i|we want|wanted it => overshot
`;
