/**
 * A clue may set a scene: a clock, a mirror, a knight. Within it, words that would otherwise need a question are only
 * scenery, and others have a meaning of their own. Each table is in the notation of `tidying.ts`, and is used only for a
 * message in which one of its cues is found.
 */
import { STOP } from '../../tongue/senses.ts';
import type { Frame } from '../../tongue/tongue.ts';

const SUPPOSE = 'if|imagine|suppose|when';
const FOLD = 'fold|folds|folded|folding';
const FLIP = 'flip|flips|flipped|flipping';
const SPIN = 'rotate|rotates|rotated|rotating|rotation|spin|spun';
const TURN = `${SPIN}|turn|turned`;
const TWIN = 'twin|matching|corresponding|equivalent|counterpart';
const ROUND = 'round|around';

const CLOCK: Frame = {
  cues: ['oclock|dial|noon', 'hour hand', 'a watch', 'half beyond NUMBER'],
  table: `
    of|with? PIECE is|'s|as|on|middle|of|a|the* oclock|dial|watch face|dial? => from PIECE ,
    a|the? oclock face|dial? is? middle|${ROUND}|on ${ROUND}|on? >PIECE => from
    half beyond NUMBER => NUMBER oclock
    high? noon => 12 oclock
    NUMBER oclock => ...
    pointing|points to|on the? NUMBER >!UNIT|oclock => on NUMBER oclock
    where|on the? NUMBER would? is? >${STOP}|from|of|if|when|CHAT => on NUMBER oclock
    NUMBER cell|mark? of|on a|the? oclock face|dial? => NUMBER oclock
    of|on? a|the? oclock|dial face|dial? =>
    where? the? hour|little|big? hand|hands =>
    out >of|from =>
    ${SUPPOSE}|face =>
  `,
};

const CORNERS: Frame = {
  cues: ['clockwise|anticlockwise'],
  table: `
    1|2|3 corner => corner , NUMBER step ,
    corner before PIECE 's? => corner , 3 step , from PIECE
    a? quarter turn => corner
    after|from PIECE 's? corner? => from PIECE
    ${ROUND} =>
  `,
};

const MIRROR: Frame = {
  cues: [`mirror|${FOLD}|${FLIP}|${TWIN}|180`, 'half a? turn', 'upside down'],
  table: `
    ${SPIN} the? all? board|THING? ${ROUND}|by|through* upside upside down => mirror diagonal THING
    ${TURN} the? all? board|THING? ${ROUND}|by|through|a* >180|half => THING
    a? 180 degree? ${TURN}? => mirror diagonal
    a? half a? ${TURN} => mirror diagonal
    ${FLIP} THING upside upside down => mirror of THING vertical
    upside upside down => vertical
    ${FOLD}|${FLIP} the all? board|paper over? => mirror
    ${FOLD} it? over? => mirror
    ${TWIN} cell|piece? => mirror
    mirror of? THING through|over|across|about|on PIECE => equal flip of THING2 from THING
    <!line down the? middle >!row|column|line => on middle column
    <line down|through|across|along the? middle =>
    a mirror is|CHAT* across the? middle >!row|column|line => mirror on middle row
    <is PIECE flipped|swap >horizontal|vertical|over|across|WAY|on => mirror of PIECE
    SIDEWAYS and? SIDEWAYS halves|side? >${STOP}|is|mirror => horizontal
    UPRIGHT and? UPRIGHT halves? >${STOP}|is|mirror => vertical
    matches|match >PIECE => mirror of
    about|${ROUND}|over|across|on? the? vertical line => on middle column
    about|${ROUND}|over|across|on? the? horizontal line => on middle row
    about|${ROUND} the? centre|center >!LINE => diagonal
    about|${ROUND} the? middle >point|of => diagonal
    the? same cell? as PIECE ,? but? >mirror => PIECE
    the? line between|dividing the? SIDEWAYS and SIDEWAYS halves|side? => middle column
    the? line between|dividing the? UPRIGHT and UPRIGHT halves? => middle row
    between the? 2? middle row|column => on middle LINE
    but ${FLIP} >WAY|horizontal|vertical|over|across => mirror
    both ways|directions => diagonal
    ${FLIP} THING over|across|about|on the? WAY WAY to => mirror of THING on WAY WAY2 to
    on half =>
    like a book|butterfly =>
    ${SUPPOSE}|what =>
  `,
};

/** Whatever lies across a midline from a piece is its reflection. */
const MIDLINE: Frame = {
  cues: ['across|over|about the? vertical|horizontal? middle|vertical|horizontal line'],
  table: 'opposite|facing to|of|from? >PIECE => mirror of',
};

/** What lands on a piece when the grid is folded is not above it. */
const FOLDED: Frame = {
  cues: [FOLD],
  table: `
    the? UPRIGHT half|edge up|down|over? on|to the? UPRIGHT half|edge? => top to bottom
    the? SIDEWAYS half|side|edge over|across? on|to the? SIDEWAYS half|side|edge? => left to right
    on top of >PIECE => on
    touch|covers|cover >PIECE => on
  `,
};

const KNIGHT: Frame = {
  cues: ['knight'],
  table: `
    <could|can|would move|reach|get|is to|on? >PIECE => , is
    <knight|move =off the? >PIECE => from
    if it|you|he? =>
  `,
};

const OTHER_SIDE: Frame = {
  cues: ['other|opposite|wrong|far side'],
  table: `
    PIECE 's other|opposite|far side => other side of PIECE
    <,|PIECE across|away|opposite from|to? >PIECE => from
  `,
};

/** The square after one that is ruled out. `idioms.ts` counts to it. */
const DENIAL: Frame = {
  cues: ['not just|next|touch|right|straight|the|on'],
  table: `
    <BREAK|is|its the one|cell|next after|beyond that|it? >!THING => beyond
    <BREAK|is|its the next one|cell after|along|over|WAY? that|it? >${STOP} => beyond , WAY
    <BREAK|is|its 1 UNIT? further|farther along|on|away? WAY? >${STOP} => beyond , WAY
    not the 1st cell|one? BREAK* the 2nd cell|one? >${STOP} => 2 step
    <but next to that|it >${STOP} => beyond
  `,
};

/** A square that is passed over has been counted already. */
const SKIP: Frame = {
  cues: ['skip|miss|gap', 'move|stay over? a|1 empty? cell'],
  table: `
    on the next one|cell? along|after? that|it? >${STOP} => there
    on the one|cell after that|it? >${STOP} => there
  `,
};

export const FRAMES: readonly Frame[] = [CLOCK, CORNERS, FOLDED, MIDLINE, MIRROR, KNIGHT, OTHER_SIDE, DENIAL, SKIP];
