/**
 * The builder's grammar, part one: the many ways to say a thing become one. Each pass rewrites the message from left
 * to right, in the notation of `pattern.ts`, where a word matches its own spelling or any word of that sense. On the
 * right of an arrow, a class stands for the word that it matched, `WAY2` for the second such, `far?` for "far" if it
 * was there, and `...` for all of the match.
 */

const STOP = 'END|BREAK';
const OPENING = 'START|BREAK';

const PUNCTUATION = `
  >!GLUED - >!GLUED => ,
  - =>
  _ => empty
  NUMBER :|. 00|30 oclock? => NUMBER oclock
  o oclock => oclock
  piece labeled|labelled|called|named|marked? >PIECE =>
`;

/** While "the left one" still differs from "left one". */
const THE_ONE = `
  <!to the far? WAY WAY? hand? one|ones >!UNIT|more|from|gap => choice on far? WAY WAY2
  <!NUMBER|NTH|to|UPRIGHT top|bottom|leftmost|rightmost one|ones >!UNIT|WAY|more|from|on => choice on WAY
  <the middle|inner|nearest|farthest|empty|diagonal|other one|ones >!UNIT|gap => middle? inner? nearest? farthest? empty? diagonal? other?
  the one >!UNIT|gap|empty => cell
  other one => other
  last|next one|piece >!from|on|WAY|to =>
  NTH one >!UNIT => NTH cell
  that|same one|piece|guy|letter >!UNIT|WAY|to|more|from|diagonal => it
  wrong one|piece|letter => wrong
  one of the|them NUMBER? =>
  <is|on the right cell >${STOP} => good
  the|teh|he|hte =>
`;

/** Figures of speech, and then the rest of the small talk. */
const CHATTER = `
  no|sorry|wait ,|.? wait|no|sorry => sorry
  <!START wait => sorry
  i mean|meant => sorry
  scratch|forget|ignore|cancel|make that => sorry
  or sorry => sorry
  my bad|mistake|fault => sorry
  never mind => sorry
  on 2nd thought|thoughts => sorry
  not quite|there|that|good|yet >${STOP} => no
  <PIECE|is|'s not right >END|. => wrong
  NUMBER|a|few more? seconds|secs|sec|minute|minutes|moment|2nd left|empty? >${STOP}|hurry|quick|so =>
  NUMBER|few more? piece left|empty? >${STOP} =>
  NUMBER more? to go >${STOP} =>
  <thats|got NUMBER good? >${STOP} =>
  only|last corner|cell thats|is? left >!of|to|from => empty corner?
  hurry|listen|next|1st|last|speed up >${STOP}|PIECE|is|we =>
  hold|hang|come|carry|moving on >${STOP}|now =>
  there we|you go => yes
  thats it >END|. => yes
  spot on >${STOP} => yes
  all right|good|set >${STOP}|now|so => yes
  <thats|youre|looks|exactly right >END|.|,|now => yes
  <THING is|'s right >END|.|,|but|now|already|so|where => stay
  <START|. right ,|.? >PIECE|so|now|ok|okay|next|put|lets =>
  <, right >? =>
  right now|away =>
  <${OPENING} ok|okay|k|kk|alright|cool|sweet|super|thanks|exactly >END|. => yes
  of course =>
  kind|sort of =>
  as well =>
  by way =>
  last but not least =>
  from|on your|my view|perspective|viewpoint|point of? view? =>
  as you see|look|faces at? it =>
  like|as on|a* chess =>
  <${OPENING}|CHAT 1st|last|next of|off? all? >PIECE|is|,|move|CHAT|start =>
  <${OPENING} after that|it? >PIECE|is|,|move => later
  <PIECE 1st|last|next|too|again >${STOP} =>
  start off? with >PIECE =>
  all way over|across? to|on? far? >WAY => farthest
  all way over|across => farthest across
  as far to|over* WAY as possible|it|you can|will|is* => farthest WAY
  other|opposite|wrong way|direction around|round => swap
  other|opposite|wrong way|direction => reverse
  keep going|moving >${STOP} => 1 more
  keep going|moving =>
  dont touch|move|change => stay
  make|makes|making|form|forms|forming a? perfect|2|x|by* square|rectangle >with => complete rectangle
  4th|last|missing|empty corner of a? square|rectangle => complete rectangle
  45 degree angle? => diagonal
  if PIECE is on? middle of a? oclock face|dial? => from PIECE
  through middle => diagonal
  nothing on? between them? => just
  nothing|nobody => nothing
  take|get|pick THING back? off|out|away >!to|from => THING off
  get rid of => remove
  <${OPENING} clear >PIECE => remove
  as is|it is? >${STOP} => stay
  with? respect|relative|compared|relation to|with => from
  where THING was|used to? be? before|earlier? => former of THING
  PIECE 's old|previous|former cell => former of PIECE
  has|needs|got to >is|move =>
  go|going >NUMBER|WAY =>
  a|an => a
  CHAT =>
`;

/** Words with two meanings get the one that their company shows. */
const WORDING = `
  <!NUMBER|top|bottom|to|on|far|higher|lower|up|down|UNIT|more|diagonal|farthest|and right >above|below|next|touch|between => just
  <THING|is|${OPENING} right on top >of => just top
  <THING|is|${OPENING} right >by => just
  <THING|is|${OPENING} right to >SIDEWAYS => just to
  <THING|is|${OPENING} right >on|there =>
  <!bit|NUMBER|UNIT too >UNIT|above|below => 2
  <THING|is to >squares|spaces|steps|cells|rows|columns => 2
  on top of >THING|that => just above
  next door? to|of WAY edge => somewhere on WAY
  touch with|to|on? WAY edge|side >!of => WAY edge
  touch a? edge => edge
  touch|same|touching on|by? a? corner with|of|to? >THING => touch diagonal of
  touch|same a? edge|side with|of|to >THING => touch of
  next door? to|of => touch of
  next door => touch
  side by|to side => touch
  corner to corner => touch diagonal
  no|0|not a|any? empty? gap|cell on? between? them? => just
  on between => between
  on middle of >PIECE|them => halfway between
  right|good row => same row
  good column => same column
  right column ,? >but|wrong => same column
  wrong row|column|cell => wrong
  wrong side|end BREAK >!END => no ,
  reverse BREAK >WAY|is|move|THING => no ,
  wrong|other|opposite side|edge => flip
  wrong|other|opposite end => opposite
  wrong corner => other corner
  not that corner => other corner
  opposite >corner => opposite farthest
  far >corner|end|side|edge => farthest
  far away => farthest
  across board >from => opposite
  off|out of? board => off
  of|on|across|from board =>
  middle|inner 4 cell? => inner
  middle|inner 2 x|by 2 cell? => inner
  4 middle|inner cell? => inner
  middle|inner 2 => middle
  2|4 >corner|middle|inner =>
  last empty => empty
  penultimate => 2nd last
  NTH to|from last => NTH last
  <on a >cell => somewhere
  <on a >UNIT =>
  a >UNIT|gap|empty => 1
  a bit => bit
  a =>
  <!is next >cell|row|column => 1
  not is|move THING => THING not
  not >PIECE => except
  up|down|over|back >on|there =>
  up|down|over|back to >top|bottom|far|corner|middle|inner =>
  over to? >SIDEWAYS =>
  too far|much >WAY|to => too
`;

/** Pronouns, owners and landmarks. */
const LANDMARKS = `
  too to? left => right
  too to? right => left
  too up|top|higher => down
  too down|bottom|lower => up
  too far >${STOP} => 1 back
  next to last => 2nd last
  stay >NUMBER|gap =>
  THING 's|its row|column => same LINE of THING
  its row|column => same LINE of it
  THING 's cell => where of THING
  THING 's diagonal => diagonal of THING
  <on|to|is THING 's just? WAY WAY? side|corner|touch? => just? WAY WAY2 touch? of THING
  <on|to its just? WAY WAY? side|corner? => just? WAY WAY2 of it
  THING 's NUMBER oclock => NUMBER oclock of THING
  its NUMBER oclock => NUMBER oclock of it
  THING is|move|to|back* where THING is >!WAY|NUMBER => THING where of THING2
  <is|there where PIECE is => PIECE
  where THING is >!WAY|NUMBER => where of THING
  PIECE and PIECE is|on|them|there|touch|diagonal|horizontal|vertical|aligned|straight|same|LINE* >with => ... ,
  on cell of >THING => where of
  instead of >THING => oust where of
  its => it
  THING has >PIECE => topic THING
  PIECE is? there with|and|, => topic PIECE
  over >THING => above of
  PREPOSITION that|there >!corner|UNIT|edge => PREPOSITION of it
  PREPOSITION >THING => PREPOSITION of
  by >THING => touch of
  <THING|is NUMBER UNIT? WAY PIECE >END|. => NUMBER UNIT WAY of PIECE
  start on|from? => from
  <of|from that|there >!corner|UNIT|edge => it
  <!${OPENING} is PIECE and PIECE >!${STOP} => is PIECE , PIECE2
  top|bottom middle >!UNIT|WAY => WAY edge middle
  on WAY side? of inner => inner on WAY
  cell between them is empty => 1 gap
  <,|later 1? empty cell? >,|later => empty
  is|stay empty >${STOP} => nothing
`;

export const IDIOMS: readonly string[] = [PUNCTUATION, THE_ONE, CHATTER, WORDING, LANDMARKS];
