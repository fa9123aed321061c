/** The many ways to take words back become `sorry`, in the notation of `tidying.ts`. `corrections.ts` works out what changes. */
import { STOP } from '../../tongue/senses.ts';

const HESITATION = 'um|umm|uh|uhh|er|erm|hm|hmm|argh';
const SLIP = 'bad|mistake|fault|error';
const DETAIL = 'WAY|NUMBER|UNIT|PIECE|corner|the|of|to';
const PAUSES = ',|.*';

export const REPAIRS = `
  // A pause in the middle of a phrase ends nothing
  <the|to|of|from ${PAUSES} ${HESITATION} ${PAUSES} =>

  // An apology at the end is for a correction already made
  <!START|no , my ${SLIP} .? >END =>
  <SIDEWAYS|corner ,|. UPRIGHT? SIDEWAYS corner? ${PAUSES} =sorry ${PAUSES} >END => sorry ...

  // The speaker answers their own question
  NUMBER ${PAUSES} or? maybe|perhaps? NUMBER ${PAUSES} yes ,? >NUMBER =>
  or no? ,? is it ${DETAIL}* ${PAUSES} yes|no ,? >${DETAIL}|its => sorry
  i said ${DETAIL}* ,? but? i? mean|meant => sorry

  // A word is said again, otherwise
  <START not WAY , >WAY => no ,
  WAY of? PIECE ,? not over|WAY >${STOP} => WAY of PIECE
  <SIDEWAYS ${PAUSES} ${HESITATION} ${PAUSES} >SIDEWAYS => sorry
  <!UPRIGHT SIDEWAYS ${PAUSES} the? SIDEWAYS ,? sorry ,? >of => SIDEWAYS2
  <!START >STARRED WAY|NUMBER|PIECE => sorry ...

  i? mean|meant to say => sorry
  i? mean|meant >!to => sorry
  i tell? a? lie|lied|misspoke|miscounted|goofed => sorry
  i|ive had|was|got|held|am|im|read CHAT|it|that|board|has|on* upside|backwards|wrong|mixed upside? down|up? >${STOP} => sorry
  <, other SIDEWAYS ,? >i|sorry => sorry
  my|your other SIDEWAYS >${STOP}|CHAT => no
  brain freeze|fart|fade => sorry
  typo|nevermind|nvm => sorry
  scratch|strike|scrap|forget|ignore|disregard|cancel|make|change that >!to|of => sorry
  forget|ignore|scratch it >${STOP} => sorry
  hold|hang on => sorry
  my ${SLIP} => sorry
  never mind => sorry
  on 2nd thought|thoughts => sorry
`;
