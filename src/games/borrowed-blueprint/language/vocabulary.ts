/** The words that the referee and the builder know. */

/** Each sense, and the other ways to write it. A sense of two words stands for both. */
export const SENSES: Readonly<Record<string, string>> = {
  left: 'lefthand leftward leftwards west western westward westwards lhs lt lf ← ⬅',
  right: 'righthand rightward rightwards east eastern eastward eastwards rhs rt rite rght rgt write wright ➡',
  up: 'upward upwards north northern northward northwards raise ↑ ⬆',
  down: 'downward downwards south southern southward southwards dn ↓ ⬇',
  above: 'overhead abv',
  below: 'under underneath beneath neath bellow',
  'just above': 'atop ontop',
  top: 'upper upstairs',
  bottom: 'btm bot bttm base foot button downstairs',
  higher: 'high',
  lower: 'low',
  'up left': 'northwest northwestern nw ↖',
  'up right': 'northeast northeastern ne ↗',
  'down left': 'southwest southwestern sw ↙',
  'down right': 'southeast southeastern se ↘',
  'top left': 'tl',
  'top right': 'tr',
  'bottom left': 'bl',
  'bottom right': 'br',
  far: 'very extreme',
  'far left': 'leftmost westmost westernmost',
  'far right': 'rightmost eastmost easternmost',
  'far top': 'topmost uppermost highest northmost northernmost',
  'far bottom': 'bottommost lowest lowermost southmost southernmost',
  'top edge': 'ceiling roof',
  'bottom edge': 'floor ground',
  across: 'sideways',
  over: '',

  cell: 'cells square squares sq sqs space spaces spot spots box boxes tile tiles slot slots block blocks position positions location places field fields unit units',
  step: 'steps notch notches pace paces times',
  row: 'rows rw rank ranks level levels',
  column: 'columns col cols colum collumn clm file files',
  line: 'lines plane axis lane',
  corner: 'corners cnr',
  edge: 'edges wall walls border borders rim margin boundary perimeter outside outer',
  side: 'sides',
  end: 'ends',
  half: '',
  quarter: 'quadrant',
  middle: 'centre center central mid centered centred',
  inner: 'inside interior innermost',
  inward: 'inwards',
  board: 'grid map page card screen',
  piece: 'pieces letter object objects agent token counter',
  empty: 'free open vacant blank blanks unoccupied remaining available spare unused clear unfilled',
  gap: 'gaps hole holes',
  skip: 'skipping skips',
  apart: 'separated',

  just: 'directly immediately immediate direct',
  straight: 'dead exactly precisely squarely',
  somewhere: 'anywhere someplace any',
  touch:
    'touches touching beside besides adjacent adjoining adjoins alongside neighbour neighbours neighbor neighbors neighbouring neighboring against hugs hugging bordering abuts abutting attached kissing',
  next: 'nxt',
  diagonal: 'diagonally diagonals diag diagonaly slantwise',
  'touch diagonal': 'kitty catty cater kittycorner cattycorner catercorner',
  horizontal: 'horizontally',
  vertical: 'vertically stacked',
  aligned: 'lined inline align aligns',
  same: 'share shares sharing shared',
  knight: 'knights horse horsey horsie l',
  oclock: 'clock clockface',
  degree: 'degrees ° deg',
  between: 'inbetween btw btwn betwixt separates separating separate',
  halfway: 'midway midpoint',
  sandwich: 'sandwiches flank flanks flanked',
  nearest: 'nearer closer closest',
  near: 'close nearby',
  farthest: 'furthest',
  toward: 'towards',
  away: '',
  opposite: 'opposing',
  mirror: 'mirrors mirrored mirroring reflection reflected reflects symmetric symmetrical',
  other: '',
  beyond: 'past',
  complete: 'completes completing finishes finishing',
  continue: 'continues continuing extend extends extending',
  rectangle: '',
  last: 'final',
  penultimate: '',
  more: 'further farther another extra again',
  too: '',
  bit: 'little slightly tad smidge smidgen',

  is: 'are was were be being am goes go going gos goin sits sit sitting lives lies lying belongs belong stands rests resting put puts putting place placed placing set drop stick pop plop plonk positioned located situated presents lands land thats theres heres comes come takes gets fill fills filling occupies add =',
  move: 'moves moved moving shift shifted slide slides push nudge bump scoot drag bring pull shove budge scooch hop hops jump jumps leap',
  start: 'starting starts begin beginning find',
  swap: 'swapped swop switch switched exchange trade flip flipped interchange reversed transpose',
  replace: 'replaces replacing',
  instead: '',
  remove: 'removed delete discard',
  off: '',
  undo: 'revert',
  back: '',
  stay: 'stays keep leave remains leaving keeping',
  has: 'have having',
  where: 'wherever',
  it: 'itself him her',
  its: '',
  that: 'this',
  there: 'here',
  them: 'they both those these theyre',
  all: 'everything every whole',
  on: 'in at along into onto within upon @',
  to: '-> → >',
  of: 'than',
  from: 'frm form',
  as: '',
  by: '',
  with: 'w',
  and: '& + plus n nd also while whereas',
  or: 'either',
  but: 'though although however',
  '. later': 'afterwards finally lastly',
  later: 'then followed',
  not: 'isnt dont doesnt never shouldnt arent cant wont nor neither without avoid avoids except',
  no: 'nope nah naw',
  sorry: 'oops whoops actually correction rather oop',
  wrong: 'incorrect misplaced',
  yes: 'yeah yep yup ya yea yeh aye sure y 👍',
  good: 'correct fine perfect great nice excellent lovely brilliant awesome beautiful bingo done finished ready',

  /** These change a clue's meaning in ways that the grammar doesn't follow. */
  unclear:
    'if unless maybe perhaps probably possibly clockwise anticlockwise counterclockwise rotate rotated upside backwards behind front ahead forward forwards before after around facing faces most least twice double triangle several few some many █',

  '0': 'zero',
  '1': 'one single once',
  '2': 'two couple',
  '3': 'three thre',
  '4': 'four',
  '5': 'five',
  '6': 'six',
  '7': 'seven',
  '8': 'eight',
  '9': 'nine',
  '10': 'ten',
  '11': 'eleven',
  '12': 'twelve noon',
  '13': 'thirteen',
  '14': 'fourteen',
  '15': 'fifteen',
  '16': 'sixteen',
  '1st': 'first',
  '2nd': 'second',
  '3rd': 'third',
  '4th': 'fourth forth',
  '5th': 'fifth',
  '6th': 'sixth',
  '7th': 'seventh',
  '8th': 'eighth',
  '9th': 'ninth',
  '10th': 'tenth',
  '11th': 'eleventh',
  '12th': 'twelfth',
  '13th': 'thirteenth',
  '14th': 'fourteenth',
  '15th': 'fifteenth',
  '16th': 'sixteenth',

  ',': ': ( ) [ ] { } — – /',
  '.': '! ? ; … \n |',
};

/** Words that say nothing about where a piece goes. Listing one also keeps it from being taken for a typo. */
export const SMALL_TALK =
  `a an the teh he hte i im ive id ill me my mine we us our weve you your yours youre youve youll u ur she
  ok okay k kk okey alright so well now um umm uh uhh er erm hm hmm ah oh ooh ugh hey hi hello yo lol haha omg please pls plz
  thanks thank thx ty cheers quick quickly fast hurry cmon lets let like kinda sorta basically literally really simply
  obviously definitely totally honestly anyway anyways pretty quite still already yet only even always ever almost nearly
  should must need needs needed want wants wanted will would could can may might shall gonna gotta wanna supposed meant mean
  ought do does did doing make makes making made forms forming take taking took grab pick get got getting give gimme try use
  using see saw look looks looking seems think thought guess believe know say said says saying tell told hear heard listen
  remember forget mind wait hang hold stop scratch nevermind count counting counted reach walk travel head heading run runs
  running read reads reading meet meets meeting cross crosses crossing intersect intersection intersects join joins tuck tucked
  tucks nestled snug snugly neatly nicely perfectly park parked chuck throw toss slap shoot send plant lay settle wedge wedged
  squeeze squeezed sandwiched perched hangs hanging chilling chills hiding hides waits appears appear found shown labeled
  labelled called named marked which who what whats whos how why when because cause cos since until till for about out through
  way ways direction directions hand handed part area section portion region zone shape shaped pattern chess style angle
  face dial parallel small tiny big large long short new old own current currently originally previous previously earlier
  goal target destination home thing things stuff guy fella buddy mate dude man bro friend folks guys team everyone
  easy simple tricky hard cool sweet super bad mistake door possible image error fault job work works time seconds secs sec minute minutes moment
  round turn game clue hint point points plan number numbers each together relative respect compared respectively order
  nothing none anything something else rest alone such much enough been had itll thatll gone went stuck room
  light night tight ride town dawn lift lest loft tip tap cold cola love hope note cover corn edgy sight slight`.split(
    /\s+/,
  );

/** Letters as dictation spells them. Each is also an ordinary word, but for those in `PLAIN_LETTER_NAMES`. */
export const LETTER_NAMES: Readonly<Record<string, string>> = {
  A: 'ay eh aye hey alpha alfa',
  B: 'bee be bea bravo beta',
  C: 'cee see sea si charlie',
  D: 'dee de delta',
  E: 'ee echo',
  F: 'eff ef foxtrot',
};

export const PLAIN_LETTER_NAMES = 'ay alpha alfa bee bea cee sea charlie dee delta ee echo eff ef foxtrot'.split(' ');

/** The classes that patterns name. A number is also `NUMBER`, an ordinal `NTH`, and a piece `PIECE`. */
export const CLASSES: Readonly<Record<string, string>> = {
  SIDEWAYS: 'left right',
  UPRIGHT: 'up down above below top bottom higher lower',
  WAY: 'left right up down above below top bottom higher lower',
  UNIT: 'cell step row column line',
  LINE: 'row column line edge side',
  PREPOSITION: 'above below touch opposite mirror near beyond toward diagonal nearest',
  THING: 'A B C D E F it',
  BREAK: ', . and but later with',
};
