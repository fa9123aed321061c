/** The passes that need the articles. They end by dropping those, and the small talk. */
import { OPENING, STOP } from '../../tongue/senses.ts';

const VERB = 'is|move|swap|change|remove|stay|approach|withdraw';

/** Words that have a second meaning, or that say one thing together. */
const WORDS = `
  <al|el|del|side|edge|corner este >!UNIT|PIECE|side => right
  <norte|sur este => right
  <parte|zona|half|row baja down => bottom
  parte|zona|half|row baja down => UNIT half? bottom
  <THE parte|zona of? THE? >WAY|middle =>
  <THE parte =>
  a mano >SIDEWAYS => to
  <THE mano >SIDEWAYS =>
  <to|toward|of|on tu|mi >SIDEWAYS =>
  todo|all derecho|recto => straight
  derecho|derechito >toward|top|bottom => straight
  on? line recta => straight
  on algun|alguna|cualquier cell|parte|side => somewhere
  alguna|cualquier|cualquiera of? THE? >corner|cell =>
  un|una bit => bit
  un par de => 2
  1 of THE NUMBER? >corner|cell|middle|empty =>
  1 of THE >NUMBER =>
  un|una >corner|edge|diagonal|end|rectangle =>
  to|by un side >of|${STOP} => to side
  to|on medio|half of? camino => halfway
  de? by medio => on middle
  entre medias|medio >${STOP} => on middle
  entremedio|entremedias => on middle
  en blanco => empty
  arribita|encimita >of => just above
  abajito|debajito >of => just below
  cerquita >of => touch
  more alla >of => beyond
  more alla|away >${STOP}|toward|to => more
  on vez|lugar of => instead of
  on? THIS|el? orden => ordered
  lo mismo => likewise
  <PIECE tambien >${STOP} => likewise
  otra vez => likewise
  <!THE|al|del other UNIT? more? >${STOP}|toward|to|WAY => 1 UNIT more
  muy >WAY|to|away => too
  <!NUMBER|UNIT|1 menos >THE|PIECE => except
  <all|piece excepto|salvo => except
  THE demas|resto piece? => group
  <SIDEWAYS|UPRIGHT suyo|suya => of it
  <side suyo|suya => of it
  sin change of row|column => , same LINE
  a lo largo of => on
  <NUMBER|UNIT|gap of distancia|separacion >of|from|with => UNIT
`;

const PRONOUNS = `
  <PIECE|, me|te|se? la|lo >${VERB} =>
  la|lo >${VERB} => it
  las|los >${VERB} => them
  >ACCENTED el => it
  <of|to|with|sobre|bajo el|THIS >${STOP} => it
  <of|to|from THIS last|piece => it
  <of there >${STOP} => it
  <${OPENING} THIS >is|move|NUMBER => it
  esta >UNIT|piece|corner =>
  <between THE|them 2 >!UNIT => them
  <swap|change THE 2 >${STOP} => them
  <touch to? THE 2 >${STOP} => all
  1 with|to|of|by THE? other >${STOP} =>
  entre si =>
  its >cell >${STOP} => it 's
  <swap|change|remove|move|with|by THE piece? que is >on|to|WAY|touch|just => selected 1
  <swap|change|remove|move|with|by THE piece >of => selected 1 on
  <swap|change|remove|move|up|down THE NUMBER piece? of|on => selected NUMBER on
  <swap|change|remove|move|up|down all? las|los piece? of|on => group on
  <THE piece >THE|is|${STOP} =>
  <!is|move la|el of more? >WAY|THE|middle|on|al => choice of more?
  <is la|el of more? >WAY|THE|middle|on|al => choice of more?
  la|el|lo que >is|touch|has|falta|remove => cell that
`;

const UTMOST = `
  THE more near|nearest|next posible? => nearest
  <corner|cell|edge more near|nearest|next => nearest
  THE more away posible? => farthest
  <corner|cell|edge more away => farthest
  lo more to|toward? THE? WAY posible? => on far WAY
  all lo? to|toward? THE? WAY que? se? posible|puedas|pueda|podas? => on far WAY
  far to|toward? THE? WAY => on far WAY
  to|until? THE? WAY of all => on far WAY
  <PIECE|it|up|down del all >${STOP} => farthest
  of all >top|bottom => far
  to|until THE? fondo|tope|final|maximo to|toward|of? THE? WAY >!of => on far WAY
  to|on|until THE? extremo SIDEWAYS => on far WAY
  until to|THE|mero* WAY >!of => on far WAY
  mero|mera >WAY => far
  <UNIT of more to? THE? WAY >!of => of WAY
  <UNIT more to? THE? WAY >${STOP}|on|is => more WAY
  <WAY|PIECE|it ,? until|to THE? fondo|tope|final|edge|maximo >${STOP} => farthest
  to|on THE? fondo >${STOP}|to => on far bottom
  to|on THE? fondo >of => on bottom
  on THE? tope => on top

  // Where to count from
  contando|start|empezando to? start? from|by|of => from
  with? respecto to|of => from
  a partir of => from
`;

const SMALL_TALK = 'CHAT =>';

export const TURNS_OF_PHRASE: readonly string[] = [WORDS, PRONOUNS, UTMOST, SMALL_TALK];
