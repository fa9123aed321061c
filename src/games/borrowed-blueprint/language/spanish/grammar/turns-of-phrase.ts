/** Words that have a second meaning, or that say one thing together. They still have their articles. */
import { OPENING, STOP } from '../../tongue/senses.ts';

export const TURNS_OF_PHRASE = `
  // Between
  has to? THE? PIECE to|by|of un side and to? THE? PIECE to|by|of THE? other side? => touch between PIECE and PIECE2
  to|on medio|half of? camino => halfway
  de? by medio => on middle
  entre medias|medio >${STOP} => on middle
  entremedio|entremedias => on middle
  to? THE? half of THE line|diagonal|camino >between => halfway
  <PIECE|que apart to? THE? PIECE of|and THE? PIECE => between PIECE and PIECE2
  to|on THE? half >between => halfway
  between THE 4 cell? of THE? middle => on core
  <corner|cell que sobra|resta => empty
  complete THE cuadrado|bloque of? THE? middle => on empty core
  igual de away|near of THE? PIECE que|y of THE? PIECE => halfway between PIECE and PIECE2
  el? punto >middle =>
  entre el? medio|medias of => between
  equidistante|equidista of|between => halfway between
  a|la? same distancia|away of THE? PIECE y|que of THE? PIECE => halfway between PIECE and PIECE2
  , on|sobre THE line|diagonal que las|los une =>
  on|sobre THE line|diagonal que une|va to|of? THE? PIECE and|with|to to? THE? PIECE => between PIECE and PIECE2

  // Touching
  a la par of => touch of
  to|on its side >${STOP}|to|by|of|toward|THE|is => touch of it
  to|on los|them|cada 2? lados|lado of => on opposite side of
  to|by un side >of|${STOP} => to side
  arribita|encimita >of => just above
  abajito|debajito >of => just below
  cerquita >of => touch
  <,|and|WAY after of THE? PIECE >is|, => touch of PIECE
  THE? 1 to side of THE other => touch
  THE? 1 touch to THE other => touch
  THE? 1 above|below|top|bottom of? THE other => touch vertical
  <touch las|los 2 >to =>
  share ARTICLE? side|edge with => touch to
  touch by? las|sus corner >${STOP} => touch diagonal
  <, del|al|by THE? side of THE? PIECE >END|. => nearest to PIECE
  share ARTICLE? side|edge => touch
  to THE SIDEWAYS just of => just SIDEWAYS of
  share|form ARTICLE? corner with => touch diagonal to
  <corner que touch to|with? THE? PIECE >${STOP} => nearest to PIECE
  <!more proximo|proxima to >THE|PIECE => touch to
  <just antes de >THE|PIECE => left of
  just? after|before de THE? PIECE , to|toward THE? WAY => just WAY of PIECE
  <cell|is|just after de THE? PIECE => just right of PIECE

  // The middle
  hay? THE? 4 cell? que? is? on|of THE middle => core
  middle of? THE? board? hay 4 cell => core
  <${OPENING} de las|los of THE? middle => on middle ,
  cell|rectangle middle? of? 2 by 2 middle? => core
  <THE cuadrado|cuadro|bloque|zona of? THE? middle|inner >${STOP} => middle
  toward|por inner >!of => inward
  <WAY of las 4 >${STOP} =>
  1 of las|los of THE? middle => on middle
  <middle que is? more touch >to => nearest
  4 cell? of inner => core

  // Lines
  todo|all derecho|recto => straight
  derecho|derechito >toward|top|bottom => straight
  on? line recta => straight
  <PIECE|THE|NUMBER|is ,? cruzada|cruzado|cruzadita|cruzadito >!by => diagonal
  <THE same WAY? side >of|that => same side
  sin change|move|remove|salir|salirte it? of THE|its? row|column => , same LINE
  share THE? same? row|column|diagonal|line with? => same LINE diagonal? with
  <row|column|WAY finish with|by => , last cell ,
  <row|column|WAY empieza|comienza with|by THE? PIECE => , 1st cell , PIECE
  on? line >horizontal|vertical =>
  punta SIDEWAYS|top|bottom of THE >row|column => far WAY ,
  subiendo by THE >edge|column|side => , bottom to top on
  bajando by THE >edge|column|side => , top to bottom on
  <PIECE termina|acaba >THE|THIS => complete
  by THE >diagonal => on
  sobre THE >edge|row|column|line|diagonal|same => on
  sobre THE SIDEWAYS => on WAY
  a lo largo of => on

  // Parts of the grid
  <al|el|del|side|edge|corner este >!UNIT|PIECE|side => right
  <norte|sur este => right
  <parte|zona|half|row baja down => bottom
  parte|zona|half|row baja down => UNIT half? bottom
  <THE parte|zona of? THE? >WAY|middle =>
  <THE parte =>
  a mano >SIDEWAYS => to
  <THE mano >SIDEWAYS =>
  <to|toward|of|on tu|mi >SIDEWAYS =>
  on algun|alguna|cualquier cell|parte|side => somewhere
  alguna|cualquier|cualquiera of? THE? >corner|cell =>
  <SIDEWAYS|UPRIGHT suyo|suya => of it
  <corner bajo => bottom
  <on THE same|propia corner >${STOP} => corner
  <more baja down => bottom
  <more bajo => bottom

  // Counts
  un|una bit => bit
  un par de => 2
  1 of THE NUMBER? >corner|cell|middle|empty =>
  1 of THE >NUMBER =>
  more alla >of => beyond
  more alla|away >${STOP}|toward|to => more
  <!THE|al|del other UNIT? more? >${STOP}|toward|to|WAY => 1 UNIT more
  muy >WAY|to|away => too
  <UNIT more alla >END|. => away
  move WAY? THE? THING NUMBER hueco|huecos => move WAY THING NUMBER cell
  // "Dos huecos a la derecha" may count the squares between, or the steps.
  <a|PIECE|va NUMBER huecos >to|WAY|of|by => NUMBER cell unclear
  <NUMBER|UNIT before of llegar to? THE? WAY >${STOP} => from WAY
  <NUMBER|UNIT before of llegar to => from
  <NUMBER salto|saltos|saltito|saltitos|brincos => step
  <WAY of|que where la|lo? has? is ahora? >${STOP} =>
  row of? just? above|top of la of bottom => 2nd row from bottom
  row of? just? below|bottom of la of top => 2nd row from top
  <NUMBER pequeno|pequena =>
  more to? THE? WAY of lo que debe|deberia|toca|tiene|tendria que? is? => too WAY
  <NUMBER|UNIT|touch of|to THE? fondo >${STOP} => from bottom
  <NUMBER|UNIT|gap of distancia|separacion >of|from|with => UNIT

  // Swaps and removals
  on vez|lugar of => instead of
  start de nuevo|cero => all off
  back a start >${STOP} => all off
  <and|, THE? PIECE al|to la? del|de THE? PIECE >${STOP} => PIECE where of PIECE2
  form? un swap|change of|between? => swap
  PIECE by THE? PIECE and THE? PIECE by THE? PIECE => swap PIECE and PIECE2
  <START THE? PIECE by THE? PIECE >END|. => swap PIECE and PIECE2
  start of THE? board >${STOP} => off
  <${OPENING} empty las|los 2? >corner|middle => remove group on

  // Several pieces
  en blanco => empty
  on? THIS|el? orden => ordered
  lo mismo => likewise
  <PIECE tambien >${STOP} => likewise
  otra vez => likewise
  <!NUMBER|UNIT|1 menos >THE|PIECE => except
  <all|piece excepto|salvo => except
  THE demas|resto piece? => group
  <,|and nada >${STOP} => empty
  <move|up|down all >toward|to => group
  cada piece => all piece
  <likewise with >THE|PIECE => ,

  // Words that only hold a sentence together
  un|una >corner|edge|diagonal|end|rectangle|mirror|knight|PIECE =>
  <corner|edge|row|column que is >WAY|on|to|far|more|diagonal|opposite|just =>
  <cell que is >more =>
  <is para THE? PIECE => PIECE
  <WAY|corner|middle para THE? PIECE >END|. => is PIECE
  form|suppose que? =>
  THE only =>
  its >same =>
  <side suyo|suya => of it
  finish >on|to|just|WAY|touch => is
  straight|just >where =>
`;
