/** A Spanish verb may come before its piece or after it, name it again in a pronoun, and mark it with "a". */
import { OPENING, STOP } from '../../tongue/senses.ts';

const VERB = 'is|move|swap|change|remove|stay|approach|withdraw|replace|back';
const SAME_VERB = 'is? move? swap? change? remove? stay? approach? withdraw? replace? back? touch? aligned?';
const LEAD = `${OPENING}|no|sorry|yes`;

/** "Súbela una a la A" names its piece last. */
const AFTERTHOUGHT = `<${LEAD} move|remove|stay WAY? it NUMBER|UNIT|WAY|to|toward|more|bit* to PIECE >${STOP} => PIECE ... named`;
const NAMED = 'to PIECE named =>';

const OBJECTS = `
  // The "a" before a person, which pieces often get
  <${VERB}|has|up|down to >PIECE =>
  <${LEAD} to PIECE >${VERB}|it => PIECE
  // "La B, súbela"
  <${LEAD} PIECE and|,? move up|down it => move WAY PIECE
  <${LEAD} PIECE and|,? ${VERB}|touch|aligned it => PIECE ${SAME_VERB}
  <${LEAD} PIECE and PIECE ,? move up|down them => move WAY PIECE and PIECE2
  <${LEAD} PIECE and PIECE ,? ${VERB} them => PIECE and PIECE2 ${SAME_VERB}
  <${LEAD} it|them move up|down => move WAY it? them?
  <${OPENING} just? encima|debajo PIECE >${STOP} => just? WAY is PIECE
  not is? just|to|on|WAY|touch|of* PIECE ,|but ,|but|is|just|to|on|touch* its WAY >${STOP} => ... of PIECE
  has just? to? its? top to? PIECE => has PIECE just? above
  has just? to? its? bottom to? PIECE => has PIECE just? below
  has just? to? its? WAY to? PIECE => has PIECE just? to its WAY
  touch to|with PIECE and to|with? PIECE >${STOP} => touch to PIECE and touch to PIECE2
  <${LEAD} touch THING to|with THING >${STOP} => move THING touch to THING2
  <${LEAD} touch THING >to|with|on|just|WAY => THING touch
  <${LEAD} aligned THING >to|with|on => THING aligned
  <${LEAD} with PIECE >complete => PIECE
  <${LEAD} move up|down NUMBER UNIT? to PIECE >${STOP} => move WAY PIECE NUMBER UNIT
  <${LEAD} move NUMBER UNIT? to PIECE >to|toward => move PIECE NUMBER UNIT
  <THING that >is|move =>
  <${LEAD} THING move WAY? it => THING move WAY
  is >is|move|swap|change =>
`;

/** The verb comes first from here on. */
const FRONTED = `
  PIECE and PIECE >!has => ...
  its WAY of PIECE => WAY of PIECE
  <${LEAD} THING change|approach|withdraw|replace|stay|back >!${STOP}|PIECE|NUMBER => ${SAME_VERB} THING
  <${LEAD} THING approach|withdraw => ${SAME_VERB} THING
  <${LEAD} it change|approach|withdraw|stay|back => ${SAME_VERB} it
`;

const SWAPS = `
  change|swap of? its? cell|side between them => swap
  change|swap of? its? cell|side >${STOP}|PIECE|to|with|them => swap
  change|swap cell of PIECE by|with choice|cell? of? PIECE => swap PIECE with PIECE2
  change|swap cell of PIECE and of? PIECE => swap PIECE and PIECE2
  <swap|change of? cell of >PIECE =>
  change|swap of|between >PIECE => swap
  change|swap THING of? its? cell? by|with => swap THING with
  change THING of cell ,? >to|on|is|move|NUMBER => move THING
  change THING >to|on|NUMBER|toward => move THING
  change => swap
  <PIECE|them of cell >${STOP} =>
  replace THING by => replace THING with
  replace to => replace
  remove PIECE and|, later? on its cell is PIECE => PIECE off . PIECE2 where of PIECE
  remove PIECE and|, later? is PIECE on its cell => PIECE off . PIECE2 where of PIECE
  remove PIECE and|, later? is PIECE where was it? before? >${STOP} => PIECE off . PIECE2 where of PIECE
  remove PIECE and|, later? where was it? before? is PIECE => PIECE off . PIECE2 where of PIECE
  remove PIECE and|, later? is there PIECE => PIECE off . PIECE2 where of PIECE
  remove PIECE and|, later? is PIECE there => PIECE off . PIECE2 where of PIECE
  is cell of >PIECE => where of
  on|to cell of >PIECE => where of
`;

const MOVES = `
  approach THING NUMBER UNIT? more? to|toward PIECE => THING NUMBER nearest to PIECE2
  approach THING to|toward PIECE NUMBER UNIT? => THING NUMBER nearest to PIECE2
  withdraw|apart THING NUMBER UNIT? more? of PIECE => THING NUMBER more from PIECE2
  withdraw|apart THING of PIECE NUMBER UNIT? => THING NUMBER more from PIECE2
  approach THING >NUMBER|until => move THING
  approach THING to|toward >WAY|edge|corner => move THING toward
  there PIECE on its cell >${STOP} => there PIECE
  approach|withdraw => move unclear
  <PIECE|it NUMBER UNIT? more near|nearest of|to >PIECE => NUMBER nearest to
  NUMBER UNIT? less to|toward? WAY => NUMBER UNIT too WAY
  NUMBER UNIT? less >${STOP} => NUMBER back
  NUMBER UNIT? toward? behind >${STOP} => NUMBER back
  is|move NUMBER UNIT? to|toward WAY of more >${STOP} => NUMBER UNIT too WAY

  stay|is THING? where|as was before? >${STOP} => THING undo
  back THING? to|on? cell? where|as|that was before? >${STOP} => THING undo
  back THING? to it|its 's? cell before? >${STOP} => THING undo
  back THING? to cell of? before >${STOP} => THING undo
  undo last? step? >${STOP} => undo
  back THING >to|on => move THING
  back THING? NUMBER UNIT? >to|toward|WAY => move THING NUMBER UNIT
  back THING NUMBER UNIT? => THING NUMBER back
  on|to? cell? where|that was before? THING before? => former of THING
  on|to? cell? where THING was before? => former of THING
  on cell that stay empty? PIECE => former of PIECE
  was => is

  stay THING? where|as is|likewise? >${STOP} => THING stay
  <THING|good where is >${STOP} =>
  stay THING >on|to|just|WAY|touch|between|NUMBER => is THING
  stay likewise => stay
  remove PIECE ,? no|sorry ,|no|sorry* PIECE >${STOP} => remove PIECE2
  move up THING of board => remove THING
  remove all piece? >!on|of => all off
  remove|empty|clear all? board => all off
  clear all => all off
  <remove THING of board|there|it => THING
  <remove of board|there|it >${STOP}|PIECE =>
  <PIECE not is on? board >${STOP} => off
  where PIECE >${STOP} => where PIECE is
  where is THING => where THING is
  on|to? cell where|that is|has THING >${STOP} => where THING is
  that is|lack by? complete? empty? >${STOP} => empty
  that is >empty =>
  <corner|cell|gap that lack|is? empty => empty
  <corner|cell|gap that lack => empty
`;

const GAPS = `
  <gap|empty on|of|by middle >${STOP} =>
  skip|stay|with 1 gap|cell of NUMBER UNIT? => , NUMBER2 gap
  on gap|cell empty? that? is? >between => on
  on gap empty? that? stay|is >PIECE => between
  on gap empty? >of|on|WAY|that => on empty cell
  <${OPENING} of PIECE to PIECE is 1 gap => between PIECE and PIECE2
  skip|stay|with|has|is NUMBER cell|row|column empty >!more|of => , NUMBER gap
  hay|queda|quedan 1|2|3 cell >${STOP}|between|on => , NUMBER gap
  skip|stay|with|has NUMBER cell|row|column >!WAY|to|toward|more|of|gap => , NUMBER gap
  skip|stay|with|has NUMBER cell? empty|gap empty? => , NUMBER gap
  skip|stay|with|has NUMBER UNIT? of gap|away|cell|middle => , NUMBER gap
  <PIECE|is NUMBER UNIT? of more to|toward WAY >${STOP} => NUMBER UNIT too WAY
  move THING to cell of its WAY >${STOP} => move THING 1 toward WAY
  <START PIECE , NUMBER cell|gap empty? ,|and* to|toward WAY is? PIECE >END|. => PIECE2 WAY of PIECE , NUMBER gap
  is 1 gap ,|and there >is|PIECE => , there
  <${OPENING} NUMBER cell empty >${STOP}|on|between => NUMBER gap
  skip|stay NUMBER >${STOP}|on|between => , NUMBER gap
  skip|stay|with gap|cell empty? >!of => , 1 gap

  , not stay? gap >END|. => , all touch
  not stay? gap|cell empty? on|between|middle|them* >${STOP} => , touch
`;

export const VERBS: readonly string[] = [AFTERTHOUGHT, NAMED, OBJECTS, FRONTED, SWAPS + MOVES + GAPS];
