/** Approval, and the many ways to take words back, which become `yes`, `no` and `sorry`. */
import { OPENING, STOP } from '../../tongue/senses.ts';
import type { Frame } from '../../tongue/tongue.ts';

const PAUSES = ',|.*';
const APOLOGY = 'pardon|desole|desolee|plutot|excuse';
const DETAIL = 'WAY|NUMBER|UNIT|to|on|just|THE|toward';

const TAKING_BACK = `
  // A pause in the middle of a phrase ends nothing
  <THE|to|of|on|du ${PAUSES} HESITATION ${PAUSES} =>
  <SIDEWAYS ${PAUSES} euh|heu ${PAUSES} >to|SIDEWAYS => sorry
  <PIECE , euh|heu ${PAUSES} en|au|to above|below|SIDEWAYS >END|. => sorry WAY

  je|j? veux|voulais|voulai dire >!END => sorry
  je|j ai dit ${DETAIL}* ,? but? je? voulais dire => sorry
  <WAY|PIECE|corner ,|. mince|zut|oups|,* ${DETAIL}* WAY ,? je? veux|voulais dire >END|. => sorry WAY
  je|j? veux|voulais dire >END|. =>
  je? me|m suis|ai|est trompe|trompee|tromper|gourre|goure|plante|plantee|melange|embrouille => sorry
  je me trompe|gourre|goure|plante => sorry
  je|j ai confondu|wrong dit|lu|regarde|vu|compte? >${STOP} => sorry
  j? ai dit n importe quoi => sorry
  je dis n importe quoi => sorry
  au|autant temps? pour moi => sorry
  ma|mon faute|erreur => sorry
  oublie|oubliez|annule ca >, => sorry
  excuse|excusez|scuse moi => sorry
  <!${OPENING} en fait >${STOP} =>
  <${OPENING} en fait >!no =>
  en fait => sorry
  <START|.|and enfin >!no|sorry =>
  <is|it plutot >!that =>
  ou >sorry|no =>
  mais >no|sorry =>
  plutot that >THE|PIECE => instead of
  plutot that => , not

  // Verdicts on a piece, and orders that are denied
  <${OPENING} ok|okay|oke|voila|merci >END|. => yes
  <!c|ce is bien is|la? >${STOP} => is stay
  <est|sont deja? to THE|its? good place|cell >${STOP} => stay
  <est|sont wrong is >${STOP} => wrong
  <${OPENING} presque >,|. => no
  <${OPENING} tu|t|=on y es|est presque >${STOP} => no
  pas tout a fait >${STOP} => no
  c|ce? n? est? pas ca|la|good|there >${STOP} => no
  ne|n THE? move WAY? plus => stay
  ne|n? THE? move WAY? pas >!NUMBER => stay
  ne|n? y|THE? touche|touchez|change|changez pas|plus|rien >to|${STOP} => stay
  n? a rien a faire la|there => wrong
  n? a pas sa place la|there => wrong
  j? avais|ai|tenais|regardais|lu* THE|mon|ma board to l envers => sorry
  pas on THE good ordre|sens => wrong
  l other SIDEWAYS => unclear
  <il|elle|qui ne? le|la? touche pas >${STOP} => not touch
  c? etait mieux|bien|good before => no
  il|elle? n? est|va? pas la >il|elle|c|mais => wrong ,
  <PIECE ok|okay|good >,|. => stay
  <PIECE c? est|sont juste|justes >${STOP} => stay
  ne|n? THE? swap|remove pas|rien => stay
  <PIECE etait >on|to|just|all|below => is unclear
  <tu|t|vous =as|avez >move => unclear
  <PIECE ${PAUSES} HESITATION* THE? PIECE plutot|pardon => sorry PIECE
  pas THE? PIECE , THE? PIECE pardon|plutot >END|. => not PIECE , PIECE2
  <WAY , mince|zut|flute >, => sorry
  <${OPENING} tu|t =as swap >, => no
  pas du tout => no
  pourquoi tu|vous ne? is|move|WAY|CHAT|it* pas|rien? >. =>
  n? oublie|oubliez pas that|de|d? =>
  ne|n is plus => is not
  dans? l other sens => reverse
  c? est? THE inverse|contraire >END|. => swap
  c? est? THE inverse|contraire >, => no
  remets|remet|remettez le|la|it? comme|ou? il|elle|c? etait? avant? >END|. => undo
  and? vice versa => swap
  and inversement|reciproquement => swap
  tu|vous t|vous? es|etes|est trompe|trompee|trompes|trompez|gourre between >THE|PIECE => swap
  tu|vous t|vous? es|etes|est trompe|trompee|trompes|trompez|gourre of? UNIT|corner? >${STOP} => no
  pas de PIECE >${STOP}|pour => PIECE wrong
`;

const APPROVAL = `
  c|ce est? tres? ca|bien >${STOP} => yes
  <${OPENING} tres|trop? bien joue? >${STOP} => yes
  <${OPENING} all est? bon >${STOP} => yes
  <!START|no|sorry ${PAUSES} ${APOLOGY} ${PAUSES} >END =>
`;

/** After "non", an apology is for the correction already made. */
const APOLOGIES: Frame = { cues: ['<!START no'], table: `<WAY|PIECE ${APOLOGY} >,|. =>` };

export const REPAIRS = [APOLOGIES, TAKING_BACK, APPROVAL];
