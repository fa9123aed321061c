import { STOP } from '../tongue/senses.ts';

/** Things that can be named in many ways get one name, so that later idioms need know only that. The notation is that of a tongue's `Grammar`. */
export const REFERENCES = `
  complete WAY LINE with PIECE => PIECE empty on WAY LINE

  // A piece's row or column
  THING 's row or|not column => aligned of THING
  same? THING 's row|column => same LINE of THING
  row|column next|touch to|of? PIECE 's >${STOP} => 1 LINE from PIECE
  row|column next|touch to|of? it|its >${STOP} => 1 LINE from it
  <of|on PIECE row|column => same LINE of PIECE
  <PIECE|last|end|start|top|bottom on|of row|column >${STOP} => , same LINE
  <!same|WAY|NTH|NUMBER row|column that|where|with? has? PIECE on it => same LINE of PIECE
  <!same|WAY|NTH|NUMBER row|column that? has PIECE => same LINE of PIECE
  <!same|WAY|NTH|NUMBER row|column that|where|on|which* PIECE is|'s on? >${STOP}|is|on|has => same LINE of PIECE
  <!same|WAY|NTH|NUMBER|middle row|column of PIECE => same LINE of PIECE
  top|bottom of THING 's line => WAY of same column of THING
  THING 's line => same row of THING
  line with PIECE on it => same row of PIECE
  last|middle line => last? middle? row
  line|row of middle >!WAY => middle row

  // The lines through the middle
  over|across|on? vertical middle|halfway line? => on middle column
  over|across|on? horizontal middle|halfway line? => on middle row
  <!NUMBER|UNIT|move|THING down middle >,|it|is => middle column ,
  <!NUMBER|UNIT|move|THING across middle >,|it|is => middle row ,
  halfway on|down|up|across >WAY|${STOP} => middle ,
  halfway on|over|across|WAY >from => halfway

  // Several pieces
  all WAY row|column >is|WAY => group on WAY LINE
  <move all? WAY row|column >WAY|NUMBER|over|across|to => group on WAY LINE ,
  them|it all >!touch|WAY|on => group
  <move them|it all => group
  all of? them|piece|it|that => group
  <remove|move|off all => group
  all >off|except => group
  <move|remove|drop them of? them? => selected 2
  them both? >off => selected 2
  apart from >PIECE => except
  other of >PIECE => except

  // Reflections
  swap THING over|across|on >middle|vertical|horizontal|diagonal => mirror of THING on
  mirror of|to|with? THING on|over|across diagonal >${STOP} => mirror of THING unclear
  flip THING >horizontal|vertical => mirror of THING
  mirror THING to >other|opposite => move THING to
  <is PIECE 's? mirror => mirror of PIECE
  swap THING from? WAY to WAY => mirror of THING WAY to WAY2
  <mirror|PIECE through middle of? board? => diagonal

  // Further along
  skip cell WAY of? PIECE => 2 WAY of PIECE
  <UNIT|gap on middle of them => between them
  on middle from >PIECE => between
  <NUMBER board => cell

  same cell? as PIECE ,? but on|from => mirror aligned of PIECE , on

  // Both sides of a piece
  across|over PIECE from >PIECE => flip of PIECE from
  equal from PIECE as PIECE is? => equal from PIECE , from PIECE2
  PIECE and PIECE is? on? or|them|each|opposite side of PIECE => topic PIECE3 PIECE touch flip of PIECE3 , from PIECE2 . PIECE2 touch flip of PIECE3 , from PIECE .

  // The same again
  <START likewise , >PIECE => likewise
  <likewise PIECE with >PIECE => PIECE and

  // Going round
  next|1 corner => corner
  NUMBER corner >clockwise|anticlockwise|round => corner , NUMBER step ,

  // A slip of the tongue
  between WAY WAY? edge|corner and PIECE => between PIECE and WAY WAY2 edge? corner?
`;
