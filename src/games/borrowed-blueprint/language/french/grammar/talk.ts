import type { Grammar } from '../../tongue/tongue.ts';

export const MISTAKES = [
  // Gender
  'le|un|au|du|ce FEMININE',
  'la|une|cette MASCULINE',
  // Contractions, and the accent that only its company shows
  'de|a le|les >!is|move',
  '>!ACCENTED a >SIDEWAYS|cote|NUMBER',
  // Prepositions
  'en SIDEWAYS|milieu|centre',
  'a|de top|bottom >to|and|SIDEWAYS',
  'sous de|du',
  '<!au|en|du|de|par|-|le|la dessus|dessous >of|PIECE',
  // A verb left in the infinitive
  'tu|vous mettre|placer|poser|aller|bouger',
  '<PIECE aller|etre',
];

export const TOPICS: Grammar['topics'] = [
  ['sides', 'ma|ta|quelle SIDEWAYS'],
  ['compass', 'ou|quoi est? THE nord|sud|est|ouest'],
  ['compass', 'nord|sud|ouest ,? c? est ou|quoi'],
  ['knight', 'quoi|comment WORD* knight'],
  ['clock', 'quoi|ou|dire est? NUMBER oclock'],
  ['middle', 'quoi|ou est? THE middle'],
  ['counting', 'compte|comptant|compris THE? cell'],
  ['count', 'combien de piece'],
  ['count', 'reste combien'],
  ['count', 'combien il? en? reste'],
  ['check', 'est - ce'],
  ['check', 'good|ok|la|ici|ca|bien ?'],
  ['clue', '?|quoi|quel|quelle|lequel|laquelle|comment|hein|pardon|pas|repete|repetez|aide|perdu|perdue|ensuite|apres'],
  ['clue', '>ACCENTED ou'],
  ['clue', 'pret|prete|fini|fait|autrement|explique'],
];
