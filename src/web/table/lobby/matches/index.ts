/** A table that has more players than its game seats: the offer to split it, and who then plays with whom. */
export { MatchEditor } from './MatchEditor.tsx';
export { NextMatches } from './NextMatches.tsx';
export { SplitOffer } from './SplitOffer.tsx';
