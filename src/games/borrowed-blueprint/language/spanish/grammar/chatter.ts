/** Talk that is not about places, or only in a figure of speech. */
import { OPENING, STOP } from '../../tongue/senses.ts';

/** A clause opens, if only after small talk. An article is small talk too, but opens nothing. */
const LEAD = `${OPENING}|CHAT <!THE`;
const IDLE = 'CHAT|UNKNOWN|is|has|that|bit|un|una|of|to|on|by|toward|as|with|more|all|piece|next|last|lack|yes';
const TIME = 'segundo|segundos|minuto|minutos|momento|momentito';

const COURTESY = `
  by favor =>
  de acuerdo =>
  a ver si? =>
  o sea =>
  <!START es decir => ,
  de|by momento|ahora|nuevo >!END|. =>
  de|by momento|ahora =>
  <PIECE , que is >on|to|WAY|just => which
  <START|, esa|ese|eso has|deberia|debia que? ser THE? PIECE >END|. => PIECE instead of it
  <START|, esa|ese|eso era THE? PIECE >END|. => PIECE instead of it
  <PIECE|WAY|NUMBER|UNIT|corner , bueno? ,? en realidad => sorry
  pon|pone el dedo on|sobre THE? PIECE => from PIECE
  to 45 degree => diagonal
  dejame|deja contar|ver|pensar|mirar =>
  1 ,? 2 ,? >3 =>
  olvida|olvidalo|olvidate eso|lo? >${STOP} => sorry
  como que >!is =>
  no pinta nada there? => wrong
  <PIECE , o sea ,? THE? PIECE >, => sorry PIECE
  <${LEAD} to THE? PIECE le lack >NUMBER => PIECE
  se te? fue NUMBER UNIT? to|toward THE? WAY ,? back? it? >END|. => NUMBER UNIT too WAY
  ya? hemos|has|he|tenemos puesto|colocado THE? PIECE >,|. => PIECE stay .
  he|has|ha|hemos|han|habias puesto => is
  THE only piece? que nos? lack|queda is =>
  nos? lack|quedan THE? PIECE ,|and THE? PIECE >. =>
  deshazte|deshacete|librate of => remove
  que sea|sean >NUMBER =>
  de una vez =>
  en realidad|serio|fin =>
  form de? =sandwich|bocadillo|relleno => is
  haz|haga|hazme|hagame|haceme el favor y|de? =>
  de hecho|verdad =>
  con cuidado|calma =>
  si te|le? puedes|podes|puede|quieres|queres|parece|fijas|miras =>
  no pasa nada =>
  no te|se preocupes|preocupe|rindas|apures|agobies =>
  cuando puedas|pueda|quieras|termines|acabes =>
  no manches|mames|jodas|fastidies|inventes =>
  si no me err =>
  si wrong no recuerdo =>
  <PIECE|it ,? que|porque no is there? >END|. =>
  no importa =>
  no se >,|. =>
  me|se? entiendes|entendes|entiende|entendiste|explico|sigues|seguis|captas >?|END =>
  , no|verdad|si|yes ? => .
  mas o menos => unclear
  muchas|mil gracias =>
  buen|good trabajo => yes
  nada more =>
  y ya is? >END|. =>
  y listo|punto >END|. =>
  sin miedo|prisa|problema =>
  <NUMBER|UNIT sola|solo|solita|solito =>
  <WAY|there|corner|middle|side mismo|mismito =>
  as|segun lo? miras|ves|mira|mires >${STOP} =>
  from tu|mi|its punto de vista =>
`;

/** The clock, and whose turn it is. */
const PROGRESS = `
  se? nos? acaba|termina|va el tiempo =>
  no? nos? queda|has|hay bit|mucho? tiempo =>
  nos? lack|is? solo? NUMBER ${TIME} >${STOP}|CHAT =>
  nos? lack|quedan|queda solo? NUMBER piece? more? >${STOP} =>
  ya? casi terminamos|acabamos|estamos =>
  ya? casi is|good|lo tenemos? >${STOP} =>
  <${LEAD} ves|tienes|tenes|busca|mira|localiza|ubicas|encuentra THE? PIECE ? => from PIECE ,
  tomando|toma|tome|usa|usando como|de? punto? de? referencia to? THE? PIECE => from PIECE
  tomando|toma|tome|usa|usando to? THE? PIECE como|de punto? de? referencia|partida => from PIECE
  <${LEAD} parate|ponte|ponete|situate|colocate|ubicate|fijate|partimos|salimos en|sobre THE? PIECE => from PIECE
  <${LEAD} sal|sales|sali|saliendo de|from >THE|PIECE => from
  <${LEAD} mira|busca|localiza|ves THE? PIECE >,|and|. => from PIECE
  de|por lo? pronto|tanto =>
  al toque >WAY|to|of => just
  al toque|tiro =>
  <${LEAD} pusiste|viste THE? PIECE ? => from PIECE ,
  ya? lack|queda bit|menos >${STOP} =>
  a continuacion de|del => touch of
  a continuacion => later
  luego luego >WAY|to => just
  luego luego =>
  by ultimo|fin|cierto =>
  toward start|finish =>
  on NTH|last lugar >,|THE|PIECE|PUT =>
  antes de|que nada|todo =>
  <${LEAD} primero|after >!of|from|on|by|to|UNIT =>
  <${LEAD} after of eso|esto => later
  <PIECE|is primero >!UNIT|from|by|of =>
  <${LEAD} THE|is? 1st|last|next|other piece|pista que? lack? is|, >THE|PIECE =>
  <START|.|CHAT <!THE THE|is? 1st|last|next|other que? lack? is|, >THE|PIECE =>
  <,|que THE next is >THE|PIECE =>
  <${LEAD} THE|is? last|next piece|pista? >PIECE|la =>
  <${LEAD} next|other piece|pista? >,|. =>
  <${LEAD} THE 1st|last|next piece|pista >${STOP} =>
  <${LEAD} paso|pista NUMBER >,|. =>
  <${LEAD} start|continue|vamos|voy|terminamos|acabamos by|with >PIECE|THE =>
  <${LEAD} vamos|pasamos|pasemos a >PIECE|la =>
  <${LEAD} sigue|viene|seguimos >,|. =>
  <${LEAD} sigue|viene THE? PIECE => PIECE
  <${LEAD} le? toca >PIECE|THE =>
  <${LEAD} le toca to =>
  <${LEAD} is? el? turno to|of =>
  <${LEAD} para THE? PIECE => PIECE
  <${LEAD} en cuanto to =>
  <${LEAD} corre|anda|va >,|END|!|que =>
  lack >THE|PIECE =>
  solo se queda|quedan THE? PIECE => PIECE stay
  deja solo|solamente THE? PIECE >END|. => all off except PIECE
  <${LEAD} queda THE? PIECE >,|. => PIECE
  <PIECE le toca >THE => is
`;

/** Verbs that only lead to another, and the "que" that they bring. */
const AUXILIARIES = `
  lo que has que hacer is =>
  has|hay que =>
  has|ha|he|debe|debes|deberia de >is|move =>
  va|vas|vamos|voy|van a >is|move|swap|change|remove|stay|start|has|form|skip =>
  va|vas|vamos|voy|van a >!THE CHAT =>
  back a >is|move =>
  <CHAT <!THE|THIS que =>
  <quiero|necesito|creo|parece|quisiera|digo|dije|${OPENING} que =>
  <${LEAD} es que =>
  te digo|dije|repito que? =>
  para|y complete|finish THE|THIS row|column|diagonal|line >${STOP} =>
  // Both pieces, and not two o'clock
  <touch|diagonal to las|los 2 >${STOP} => all
  <${LEAD} to THE? PIECE le is THE? PIECE just? WAY >${STOP} => PIECE2 just? WAY of PIECE
  para que >touch => until
  para que => ,
  de|on tal? modo|manera|forma que => ,
  <THE|of|to|on|from ,|.* eh|ehh|em|mm|mmm ,|.* =>
`;

/** A remark that names no piece and no place, before a clue that does. */
const PREAMBLE = `
  <START CHAT* UNKNOWN , CHAT* >PIECE =>
  <START CHAT* UNKNOWN , CHAT* is|move|swap|change|remove WAY? THE? PIECE => is? move? swap? change? remove? WAY PIECE
  <START|.|, ${IDLE}* CHAT ${IDLE}* , ,|CHAT|and|is* THE? piece? PIECE => , PIECE
  <START|.|, ${IDLE}* CHAT ${IDLE}* . .|CHAT|and|is* THE? piece? PIECE => . PIECE
`;

export const CHATTER: readonly string[] = [COURTESY + PROGRESS + AUXILIARIES, PREAMBLE];
