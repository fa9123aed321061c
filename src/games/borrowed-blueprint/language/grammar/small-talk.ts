/** Words that say nothing about where a piece goes. Listing one also keeps it from being taken for a typo. */
export const SMALL_TALK = `
  a an the teh he hte i im ive id ill me my mine we us our weve you your yours youre youve youll u ur she ok okay k kk
  okey alright so well now um umm uh uhh er erm hm hmm ah oh ooh ugh hey hi hello yo lol haha omg please pls plz
  thanks thank thx ty cheers quick quickly fast hurry cmon lets let like kinda sorta basically literally really simply
  obviously definitely totally honestly anyway anyways pretty quite still already yet only even always ever almost
  nearly should must need needs needed want wants wanted will would could can may might shall gonna gotta wanna
  supposed meant mean ought do does did doing make makes making made forms forming take taking took grab pick get got
  getting give gimme try use using see saw look looks looking seems think thought guess believe know say said says
  saying tell told hear heard listen remember forget mind wait hang hold stop scratch nevermind count counting counted
  reach walk travel head heading run runs running read reads reading meet meets meeting cross crosses crossing
  intersect intersection intersects join joins tuck tucked tucks nestled snug snugly neatly nicely perfectly park
  parked chuck throw toss slap shoot send plant lay settle wedge wedged squeeze squeezed sandwiched perched hangs
  hanging chilling chills hiding hides waits appears appear found shown labeled labelled called named marked which who
  what whats whos how why when because cause cos since for about out through way ways direction directions hand handed
  part area section portion region zone shape shaped pattern chess style angle face dial parallel small tiny big large
  long short new old own current currently originally previous previously earlier goal target destination home thing
  things stuff guy fella buddy mate dude man bro friend folks guys team everyone easy simple tricky hard cool sweet
  super bad mistake door possible image error fault job work works time seconds secs sec minute minutes moment round
  turn game clue hint point points plan number numbers each together relative respect compared order nothing none
  anything something else rest alone such much enough been had itll thatll gone went stuck room light night tight ride
  town dawn lift lest loft tip tap cold cola love hope note cover corn edgy sight slight if maybe perhaps probably
  possibly imagine picture suppose finger stand standing stood hit hits reaches bumps follow following sense bear miss
  missing fit fits shy non easiest bishop rook king queen pawn feet smack bang bank bask black blink blow boat bolt
  boot boring bus call car cat chase chatty clean click coal compete deal dig dot draw eat fair father fear fee fist
  flash flop flour god gold greet hare hero house huge lame late lead lie life link list lost math mere mild muddle
  neat net peace pass pat post safe save seen shame shoe shirt sip size slow solid sport star tail tall teen tend
  threw tie title tool tough trace vary weight wet wish wrote year calm
`
  .trim()
  .split(/\s+/);
