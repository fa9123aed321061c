import { wordsIn } from '../tongue/senses.ts';

/** The only words that the builder passes over. None may change which piece a clue is about, or where it goes. */
export const SMALL_TALK = wordsIn(`
  a an the teh he hte i im ive id ill me my mine we us our weve you your yours youre youve youll u ur she ok okay k kk
  okey alright so well now um umm uh uhh er erm hm hmm ah oh ooh ugh hey hi hello yo lol haha omg please pls plz
  thanks thank thx ty cheers quick quickly fast hurry cmon lets let like kinda sorta basically literally really simply
  obviously definitely totally honestly anyway anyways pretty quite still already yet only even always ever should
  must need needs needed want wants wanted will would could can may might shall gonna gotta wanna supposed meant mean
  ought do does did doing make makes making made forms forming take taking took grab pick get got getting give gimme
  try use using see saw look looks looking seems think thought guess believe know say said says saying tell told hear
  heard listen remember mind wait count counting counted reach walk travel run runs running read reads reading meet
  meets meeting intersect intersection intersects join joins tuck tucked tucks nestled snug snugly neatly nicely
  perfectly park parked chuck throw toss slap shoot send plant lay settle wedge wedged squeeze squeezed sandwiched
  perched hangs hanging chilling chills hiding hides waits appears appear found shown labeled labelled called named
  marked which because cause cos for about way ways direction directions hand handed part area section portion region
  zone shape shaped pattern chess style dial own current currently goal target destination home thing things stuff guy
  fella buddy mate dude man bro friend folks guys team easy simple tricky hard cool sweet super possible
  image job work works time seconds secs sec minute minutes moment game clue hint point points plan relative
  respect compared order nothing alone such been had itll thatll went stuck love hope note maybe perhaps probably
  possibly picture finger stand standing stood reaches sense bear fit fits easiest smack bang call calm
  head heading cross crosses crossing lie turn youd wed hed theyd silly awkward describe trickier harder easier luck
  afraid specifically dear oof phew yay wow woo hooray hehe lmao huh uhm ahh ohh mm mmm bruh pal sir okie oki kay
  aight fyi tbh imo asap promise trust clearly certainly absolutely carefully gently kindly firmly essentially
  effectively naturally happily comfortably precise exact specific particular reckon hoping hopefully expect
  understand understood explain repeat mention mentioned notice focus attention concentrate relax worry panic breathe
  rush speedy faster straightforward difficult obvious lucky happy glad fun funny interesting important kids class
  partner captain boss sis gang yall apologies pardon excuse cheer congrats ummm hmmm pleased pleasure secondly
  directing simplest eyes wasnt muddled main anchor period squished
  swim fly sleep nap snooze hide rest wait play dance sing float graze crawl creep sneak peek perch roost snuggle
  shine twinkle grow bloom drive sail zoom blast waddle wiggle trot gallop bounce roll smile laugh wave watch visit chill
  lounge squat squish squash cram jam stuff pile bung whack dump pin glue paste insert locate arrange deposit choose select
  click tap press pretend decide love enjoy prefer wish teacher mister robot computer bot mum mom thingy thingie
  thingamajig whatsit cute yummy tasty fluffy furry cosy cozy comfy sleepy hungry naughty funny baby lonely poor
  whichever coloured colored da yippee hurray oooh ooo uhhh erm ehm eee hehehe hihi ta tada bye morning dunno idk gotcha oi yikes gosh goodness
  okaay okies righto alrighty welp anyhoo yknow sec jiffy honest friends buddies besties favourite favorite best
  trace shouldve wouldve couldve mustve english excuse possibly normally argh aargh gah drat darn dang shucks blimey
  jeez geez crikey whoa woah duh eek draw drawn sketch coming came arrive arrives arrived travelling traveling journey
  stroll wander march ideally preferably ultimately eventually presumably apparently evidently surely truly fully
  completely entirely properly safely firstly technically frankly seriously altogether anymore children pupils
  students everyones darling sweetie poppet chum folk fellow chap lad lass task challenge puzzle instruction
  instructions answer solution idea trick version attempt nestle reside dwell occupy claim deserve require suit
  situate station assign allocate reserve deliver meaning means cheeky handy tidy proper actual real treat consider
  regard visualise visualize envisage assume figure realise realize recall learn teach check ask help offer provide
  accept agree allow manage intend aim suggest recommend propose insist bet swear feel happen become act serve prove
  steer guide glide skate skid scurry scamper dash race trek hike cruise venture proceed wriggle crouch kneel camp
  dock moor berth shelter loiter linger dangle lodge install secure deploy haul lug fetch collect snatch release dunk
  fling hurl lob slam bonk boop plunk dab touchdown seek search hunt scan glance peer stare observe prepare ensure
  confirm clarify rephrase speak talk shout whisper easily luckily sadly thankfully unfortunately fortunately plainly
  merely purely solely quietly softly swiftly promptly briskly boldly bravely calmly proudly smoothly tightly cleanly
  lovingly politely usually generally typically indeed thus therefore hence meanwhile nonetheless regardless somehow
  today tonight soon clever smart brainy brave gentle sweetheart champ madam maam mrs mr wonderful marvellous
  marvelous fantastic fabulous splendid terrific amazing adorable beloved precious fancy shiny bright sparkly glittery
  cheerful jolly grumpy sneaky pesky wee teeny chunky humble trusty dearest lil ol plain usual normal basic classic
  standard regular typical familiar confusing confused complicated fiddly unsure problem reason fact example detail
  description language geometry maths compass terms view diagram drawing layout arrangement design blueprint sheet
  myself yourself ourselves ahem aha ahah alas bah boom bam voila hmph meh mhm ow pfft psst shh shush tsk umph wowza
  yoo lols rofl ngl smh gg np plox dokey okeydokey hiya howdy
`);

/** Real words that are a letter or two from one of ours. They are not typos, and alone we don't know what they mean. */
export const NO_TYPOS = wordsIn(`
  almost nearly forget hang hold stop scratch nevermind who what whats whos how why when since out full follows precedes angle face
  parallel old originally previous previously earlier bad mistake door lot score scores scare scary medal model distance mixed sided whatever error fault round number numbers each none
  anything something else rest much enough gone room light night tight ride town dawn lift lest loft tip tap cold cola
  cover corn edgy sight slight if hit hits bumps follow following miss missing shy non king queen pawn feet bank bask
  black blink blow boat bolt boot boring bus car cat chase chatty clean click coal compete deal dig dot eat fair
  father fear fee fist flash flop flour god gold greet hare hero house huge lame late lead life link list lost math
  mere mild muddle neat net peace pass pat post safe save seen shame shoe shirt sip size slow solid sport tail tall
  teen tend threw tie title tool tough vary weight wet wish wrote year big small tiny large long short new
  imagine suppose won leaps ones others kind used thoughts speed hands show sets mess backward begins drops rid
  fold folds folded folding flips flipping spin spun rotates rotating rotation turned twin matching corresponding
  equivalent counterpart hour book butterfly paper covers typo lied misspoke miscounted goofed nvm split splits
  difference cake tray bag heads tops halves matches match leapfrog whatevers
  bedside torching bottomless cornea corned cornet cornier coroner don downy drown downright eats gees gores jest jut
  juts wets wist wrest meddle movie squire squires upend upends upholds upset upkeep upright upstart
`);

/** The words that most clues are made of. Even a bad typo for one of these is taken on trust. */
export const OFTEN_MISTYPED = wordsIn(`
  left right up down above below under underneath beneath top bottom upper lower corner square squares row column edge
  middle centre diagonal diagonally between directly immediately touching next beside adjacent opposite three second
  third goes just move north south east west please definitely spaces cell
  from then away touch step steps piece put gap across other side same take swap everything highest halfway
`);

/** These are known by their sound too. Shorter words sound like too many others. */
export const SPELT_BY_EAR = wordsIn(`
  above below under underneath beneath bottom corner square middle centre diagonal diagonally between directly touching
  beside opposite squares
`);
