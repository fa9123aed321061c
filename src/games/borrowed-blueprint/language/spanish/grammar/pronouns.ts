/** "La", "lo" and "esa" are articles or pronouns by their company, and "la de arriba" is a square or a piece. */
import { OPENING, STOP } from '../../tongue/senses.ts';

const VERB = 'is|move|swap|change|remove|stay|approach|withdraw';

export const PRONOUNS = `
  <PIECE|, me|te|se? la|lo >${VERB} =>
  la|lo >${VERB} => it
  las|los >${VERB} => them
  >ACCENTED el => it
  <of|to|with|sobre|bajo el|THIS >${STOP} => it
  <of|to|from THIS last|piece => it
  <of there >${STOP} => it
  <${OPENING} THIS >is|move|NUMBER => it
  esta >UNIT|piece|corner =>
  <between|of THE|them 2 >${STOP}|is => them
  <between THE|them 2 >!UNIT => them
  <move|up|down|remove las|los|esas|esos|estas|estos 2 piece? >NUMBER|to|toward|END => them
  <move|up|down|remove las|los 3|4|5|6 piece? >NUMBER|to|toward|END => selected NUMBER
  <${OPENING} las|los 2 >${VERB}|NUMBER => them
  <of|to|with|sobre|bajo THIS >THE|PIECE|is|just|touch => it
  <of|to THE last|anterior >${STOP}|is => it
  THE que good de is => it
  <swap|change THE 2 >${STOP} => them
  <touch to? THE 2 >${STOP} => all
  <,|and las|los|them|all 2? touch it? >${STOP} => all touch
  <, pegadas|pegados|pegaditas|pegaditos|juntas|juntos >END|. => all touch
  1 with|to|of|by THE? other >${STOP}|THE =>
  entre si =>
  its >cell >${STOP} => it 's
  <swap|change|remove|move|with|by THE piece? que is >on|to|WAY|touch|just => selected 1
  <swap|change|remove|move|with|by THE piece >of => selected 1 on
  <swap|change|remove|move|up|down THE NUMBER piece? of|on => selected NUMBER on
  <swap|change|remove|move|up|down all? las|los piece? of|on => group on
  <THE piece >THE|is|${STOP} =>
  <to|of|que|with|al la|el? de|del THE? PIECE => PIECE
  <!is|move la|el of more? >WAY|THE|middle|on|al => choice of more?
  <is la|el of more? >WAY|THE|middle|on|al => choice of more?
  la|el|lo que >is|touch|has|lack|remove => cell that
`;
