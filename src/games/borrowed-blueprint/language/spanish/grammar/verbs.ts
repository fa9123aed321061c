/** A Spanish verb may come before its piece or after it, name it again in a pronoun, and mark it with "a". */
import { OPENING, STOP } from '../../tongue/senses.ts';

const VERB = 'is|move|swap|change|remove|stay|approach|withdraw|replace';

const OBJECTS = `
  // The "a" before a person, which pieces often get
  <${VERB}|has|up|down to >PIECE =>
  <${OPENING} to PIECE >${VERB}|it => PIECE
  // "La B, súbela"
  <${OPENING} PIECE and|,? move up|down it => move WAY PIECE
  <${OPENING} PIECE and|,? ${VERB}|touch it => PIECE is? move? swap? change? remove? stay? approach? withdraw? touch?
  <${OPENING} it move up|down => move WAY it
  <${OPENING} touch THING >to|with|on => THING touch
  <${OPENING} aligned THING >to|with|on => THING aligned
  <${OPENING} with PIECE >complete => PIECE
  is >is|move|swap|change =>
`;

const MEANINGS = `
  change|swap of? its? cell|side >${STOP}|PIECE|to|with|them => swap
  <swap|change of? cell of >PIECE =>
  change|swap THING of? cell? by|with => swap THING with
  change THING >to|on|NUMBER|toward => move THING
  change => swap
  <PIECE|them of cell >${STOP} =>
  replace THING by => replace THING with
  is cell of >PIECE => where of
  on cell of >PIECE => where of

  approach THING NUMBER UNIT? more? to|toward PIECE => THING NUMBER nearest to PIECE2
  approach THING to|toward PIECE NUMBER UNIT? => THING NUMBER nearest to PIECE2
  withdraw THING NUMBER UNIT? more? of PIECE => THING NUMBER more from PIECE2
  withdraw THING of PIECE NUMBER UNIT? => THING NUMBER more from PIECE2
  approach|withdraw => move unclear

  skip|stay|with|has NUMBER cell|row|column empty? >!WAY|to|toward|more|of|gap => , NUMBER gap
  skip|stay|with|has NUMBER cell? empty|gap empty? => , NUMBER gap
  skip|stay|with|has NUMBER UNIT of gap|away|cell => , NUMBER gap
  stay THING? where is => THING stay
  <THING where is >${STOP} =>
  stay THING >on|to|just|WAY|touch|between|NUMBER => is THING
  stay as is|likewise => stay
  stay likewise => stay
  remove all piece? >!on|of => all off
  <remove THING of board|there => THING
  back THING? to where is => THING undo
  back THING? to it 's cell => THING undo
  back THING >to|on => move THING
  where is THING => where THING is
  that is|falta empty? >${STOP} => empty
  that is >empty =>
`;

export const VERBS: readonly string[] = [OBJECTS, MEANINGS];
