/** Talk that is not about places, though some of its words are. */
import { OPENING, STOP } from '../../tongue/senses.ts';

export const VERB = 'is|move|swap|remove|stay|touch|replace|approach|recede|back';

const FILLER = `
  s il|te? te|vous? plait =>
  s il >te|vous =>
  je te|vous en? prie =>
  du coup =>
  d abord|accord =>
  tout de suite >to|on|above|below|after => just
  tout de suite =>
  tout d abord =>
  <!move|WAY|remove tout le monde >!move|va =>
  tout simplement =>
  a tous|toutes >${STOP} =>
  a present =>
  bien sur =>
  en gros|tout cas? >PIECE|THE|,|tu|c =>
  a mon avis =>
  par contre =>
  sans >te|vous =>
  de? ton|votre|mon point de vue =>
  cette fois ci? =>
  <is|move|WAY|CHAT une fois >THE|PIECE|is|move|swap|remove =>
  of THE? PIECE ,? une fois >END|. => of PIECE
  pour l|le instant|moment =>
  <CHAT de|d >CHAT =>
  <REMARK|CHAT a >dit|toi|vous =>
  tout a l oclock =>
  de? nouveau >${STOP}|PIECE|THE =>
  sans? y? hesiter =>
  comme ca|ceci|prevu|promis =>
  comme je t|te|vous? l? ai|disais dit? =>
  si tu|vous veux|peux|voulez|pouvez =>
  si possible =>
  de|d? ailleurs >THE|PIECE =>
  a la fois =>
  <${OPENING}|CHAT continue|continuez comme ca =>
  <${OPENING}|CHAT =on? continue|continuez CHAT* >,|. =>
  <${OPENING}|CHAT tout le monde >move|va|remove => move group
  <move|WAY|remove tout le monde => group
  <${OPENING}|CHAT d after moi|ARTICLE|mon|ma* board? >${STOP}|PIECE =>
  sur|selon mon|ma board|piece =>
  and that >tu|vous|=on => and
  tombes|tombe|tombez|arrives|arrive|arrivez|atterris sur|on|to >THE|PIECE => , is
  <PIECE c? est presque ca|good|la >${STOP} => wrong
  <${OPENING}|CHAT after ca? >PIECE|is|move|,|il|CHAT => later
  fait THE lien|pont >between => touch
  il? me semble that? =>
  fait suite >${STOP} =>
  en meme temps =>
  quand meme =>
  tout de meme =>
  avant tout =>
  n est ce pas =>
  c est sur >that|${STOP} =>
  <${OPENING} c est sur THE PIECE >is|il|elle => PIECE
  <tu|vous|t =as|avez le droit de =>
  tu|vous peux|pouvez pas THE rater|louper|manquer =>
  <${OPENING}|good|CHAT after >END|. =>
  <${OPENING} bas >yes|no|alors|THE =>
  oublie|oubliez THE? PIECE >, => PIECE
  <ai|=as|avais oublie >THE|PIECE|, =>
  <${OPENING}|CHAT THE NTH >PIECE =>
  <${OPENING} meme chose => likewise
  <,|PIECE direction >THE => on
  <PIECE encore en|au|to|just* above|below|SIDEWAYS >${STOP} => just WAY
  de|en facon|maniere|sorte a? ce? that it? =>
  <propose|suggere|conseille de|d =>
  il|elle? ne? sert|servent pas|plus =>
  ca a l air =>
  prends|prenez THE? PIECE comme|pour point? of? repere|reference|start => from PIECE
  pour|par start|finir|terminer|continuer =>
  <${OPENING}|CHAT =on? termine|finit|continue|enchaine with|by >PIECE|THE =>
  <${OPENING}|CHAT =on? passe|passons|occupe to|of >PIECE|THE =>
  <${OPENING}|CHAT en|au 1st|last|2nd >PIECE|THE|,|is =>
  <${OPENING}|CHAT THE? piece? next|1st|last piece? ,|c* est|sera? >PIECE|THE|,|. =>
  <${OPENING} allez|bon|vas y? >!END|.|on|to =>
  <${OPENING}|CHAT =on y va =>
  <${OPENING} quant to =>
  <${OPENING} en ce qui concerne =>
  c est parti =>
  ca marche|va|y est? >${STOP} =>
  est ce that >tu|vous|=on =>
  est ce that => unclear
  ce that tu|je|vous|=on|il fais|veux|faut|dois|vas faire? ,? c est that|of? =>
  il >faut|faudrait|faudra|suffit =>
  <faut|faudrait|faudra|veux|voudrais|aimerais|crois|pense|jcrois|jpense|dirais|dis|dit|fait|parce|imagine|sais|disons that =>
  <suffit|essaie|essaye|essayez|merci|prie|demande|besoin de|d =>
  <tu|t n? =as|a plus? qu a >${VERB}|THE =>
  il? y a|en a? => is
  <=on|tu|je|vous|nous va|vas|allez|allons >${VERB}|THE|me =>
  <${OPENING}|CHAT il? nous|te? reste|manque more? that|juste|seulement? >THE|PIECE =>
  <${OPENING}|CHAT more that >THE|PIECE =>
  il? nous? reste|more? that? NUMBER seconde|secondes|minutes|minute|sec =>
  il? nous? reste|more that? NUMBER piece =>
  <${OPENING} more that NUMBER >${STOP} =>
  <${OPENING}|CHAT c? est? au tour du|de >PIECE|THE =>
  <=on|${OPENING}|CHAT start by|with >PIECE|THE|is =>
  tout seul|seule =>
  quelque part => somewhere
  n importe ou => somewhere
`;

const LIGHT =
  'CHAT|UNKNOWN|is|it|all|not|too|bit|of|to|that|stay|its|on|with|as|good|wrong|un|une|plus|presque|piece|board*';

/**
 * Only a whole clause with no piece or place in it is passed over. Talk of oneself is safe only before the clue, since
 * afterwards it may take the clue back.
 */
const REMARKS = `
  <${OPENING}|sorry|yes ${LIGHT} >!is|PIECE REMARK ${LIGHT} >BREAK|END => good?
  <START desole|desolee|pardon|excusez|yes|good|CHAT|,|.* ${LIGHT} je|j|nous|moi|me|m|toi ${LIGHT} >,|.|but => good?
  <START yes|good|CHAT|,|.* tu|t|vous|=on ${LIGHT} >. => good?
`;

/** These may stand in the middle of any turn of phrase, so they go first. */
const PARTICLES = 'PARTICLE =>';

export const CHATTER = [PARTICLES, FILLER, REMARKS];
