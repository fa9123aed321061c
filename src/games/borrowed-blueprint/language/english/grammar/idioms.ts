/** The later idioms that turn on an English word, and so are not among those that `reading/` shares. */
import { OPENING, STOP } from '../../tongue/senses.ts';

const references = `
  everything|everyone|everybody => group
  along NUMBER UNIT? >!WAY => NUMBER across
`;

const wording = `
  // "Right" as in "right above"
  <!NUMBER|top|bottom|to|on|far|higher|lower|up|down|UNIT|more|diagonal|farthest|and|'s right >above|below|next|touch|between => just
  <!NUMBER cell right >above|below|next|touch|between => cell just
  WAY|same row|column right >above|below|next|touch => WAY same? LINE , just
  NUMBER UNIT? right >above|below => ... unclear
  <!NUMBER|UNIT|WAY|to|on|far|and right on top >of => just top
  <THING|is|${OPENING} right by >!NUMBER => just by
  <THING|is|${OPENING} right to >SIDEWAYS => just to
  <THING|is|${OPENING} right off >WAY => just
  <THING|is|${OPENING} right on its? other|opposite side? >!end|corner|edge|LINE => just flip
  <THING|is|${OPENING} right >on|there|until =>
  <!bit|NUMBER|UNIT too >UNIT|above|below => 2
  <PIECE|is too WAY >from|of => 2 WAY

  touch corners >${STOP} => touch diagonal
  borders >THING => touch
  NUMBER UNIT? along >from|and => NUMBER UNIT across
  just inside >UPRIGHT => touch diagonal of
  <!WAY|NUMBER|UNIT northwest|northeast|southwest|southeast|nw|ne|sw|se SIDEWAYS of|from PIECE => diagonal WAY WAY2 of PIECE
  <!WAY|NUMBER|UNIT north|south east|west of|from PIECE => diagonal WAY WAY2 of PIECE
  neither PIECE nor PIECE is? there|on|board* => PIECE and PIECE2 off
  exactly|precisely on? between => halfway between
`;

export const IDIOMS = { references, wording };
