/** The most and the utmost, and where to count from. */
import { STOP } from '../../tongue/senses.ts';

export const EXTREMES = `
  THE more near|nearest|next posible? => nearest
  <corner|cell|edge|middle more near|nearest|next => nearest
  THE more away posible? => farthest
  <corner|cell|edge|middle more away => farthest
  lo more to|toward? THE? WAY posible? => on far WAY
  all lo que se? puedas|pueda|puedes|podas|podes to|toward THE? WAY => on far WAY
  all lo posible to|toward THE? WAY => on far WAY
  lo more to|toward? THE? WAY que se? puedas|pueda|puedes|podas|podes => on far WAY
  all lo que se? puedas|pueda|puedes|podas|podes => farthest
  until que? no se? puedas|pueda|puedes more => farthest
  all lo? to|toward? THE? WAY que? se? posible|puedas|pueda|podas? => on far WAY
  <final|fin|end|start|principio of all =>
  likewise|as que? THE? PIECE ,? but >on|of|WAY|to => mirror aligned of PIECE ,
  <corner|opposite cross => diagonal
  other esquina of|on THE|THIS same? row|column|side|edge >!of|that => corner , same LINE
  far to|toward? THE? WAY => on far WAY
  to|until? THE? WAY of all => on far WAY
  <PIECE|it|up|down del all >${STOP} => farthest
  of all >top|bottom => far
  to|until THE? fondo|tope|final|maximo to|toward|of? THE? WAY >!of => on far WAY
  to|on|until THE? extremo SIDEWAYS => on far WAY
  until to|THE|mero* WAY >!of => on far WAY
  mero|mera >WAY => far
  <THE cell? of? more to? THE? WAY of THE|its >row|column|edge|NTH|last|same => on far WAY ,
  <THE cell of? more to? THE? WAY >${STOP}|is => on far WAY
  <THE row|column more to? THE? WAY >!of|that => WAY LINE
  <UNIT of more to? THE? WAY >!of => of WAY
  <, to tope >${STOP} =>
  <UNIT more to? THE? WAY >${STOP}|on|is => more WAY
  <WAY|PIECE|it ,? until|to THE? fondo|tope|final|edge|maximo >${STOP} => farthest
  to|on THE? fondo >${STOP}|to => on far bottom
  to|on THE? fondo >of => on bottom
  on THE? tope => on top

  // Where to count from
  to|on THE? principio|inicio|comienzo >!of => on 1st cell
  to|on THE? principio|inicio|comienzo of => on 1st cell on
  to|on THE? final|fin of? all? >${STOP} => on last cell
  to|on THE? final|fin of THE? >row|column|its|same|NTH|last => on last cell on
  contando|start|empezando|cuentas to? start? from|by|of|on => from
  with? respecto to|of => from
  a partir of => from
`;
