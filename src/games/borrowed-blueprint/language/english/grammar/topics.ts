import type { Grammar } from '../../tongue/tongue.ts';

/** What a team-mate may ask a director, in the notation of `pattern.ts`. The first that matches anywhere wins. */
export const TOPICS: Grammar['topics'] = [
  ['sides', 'my|your|whose|which|whos WAY? or|, my|mine|your|yours'],
  ['sides', 'whose|whos|my|your SIDEWAYS'],
  ['sides', 'perspective|viewpoint'],
  ['compass', 'which way|side is WAY'],
  ['compass', 'north|south|east|west is|mean|means'],
  ['compass', 'what|whats|wheres is|does? north|south|east|west'],
  ['knight', 'what|whats|how is|does? a|the? knight'],
  ['clock', 'what|whats|which is|does|way* NUMBER oclock'],
  ['middle', 'what|whats|which|wheres is|does? the? middle'],
  ['counting', 'including|include|includes|inclusive'],
  ['count', 'how many piece|more|left|to'],
  ['count', 'how is we|it'],
  ['check', '<START is|does|did|do|like'],
  ['check', '<!or|on|the|to right ?'],
  ['check', 'good|ok|okay|there|that|it ?'],
  ['clue', '?|where|what|whats|which|how|huh|again|repeat|pardon|sorry|help|lost|confused|stuck|understand|next|not'],
  ['clue', 'ready|done|differently|rephrase|explain|simpler|clearer|mean'],
  ['clue', 'another|different way'],
];
