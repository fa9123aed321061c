import type { Grammar } from '../../tongue/tongue.ts';

export const MISTAKES = [
  // Gender, of an article or an adjective
  'el|un|al|del FEMININE',
  'la|una MASCULINE',
  'esquina|columna|casilla|parte superior|inferior? izquierdo|derecho',
  'borde|lado|rincon izquierda|derecha',
  'uno UNIT',
  'dos|tres|cuatro casilla|fila|columna|cuadro|paso',
  // Contractions, and the accent that only its company shows
  'de|a >!ACCENTED el',
  '<PIECE >!ACCENTED esta',
  // Prepositions
  'encima|debajo|lado|izquierda|derecha THE? PIECE >END|.',
  '<!corner|edge|side|UNIT|UPRIGHT|THE|al|SIDEWAYS|of|mano SIDEWAYS of THE? PIECE',
  'bajo|sobre|junto de|del',
  'd',
  // Ser for estar, and a verb left in the infinitive
  '<PIECE es|son >on|to|WAY|between|just',
  '<PIECE|tu|usted ir|estar|ser|poner|mover',
];

export const TOPICS: Grammar['topics'] = [
  ['sides', 'mi|tu|cual|que SIDEWAYS'],
  ['compass', 'where|que|cual is? THE norte|sur|este|oeste'],
  ['knight', 'que|como is? ARTICLE? salto? de? ARTICLE? knight'],
  ['knight', 'como se? move ARTICLE knight'],
  ['clock', 'que|where is|significa|quiere decir? a? las NUMBER'],
  ['middle', 'que|where|cual is THE middle'],
  ['counting', 'cuenta|cuento|contando THE? cell'],
  ['count', 'cuantas|cuantos piece? faltan|quedan'],
  ['count', 'cuantas|cuantos piece'],
  ['check', 'good|ok|there|asi|verdad ?'],
  ['clue', '?|¿|where|cual|como|perdon|repite|repetir|ayuda|perdido|perdida|entiendo|entendi|siguiente|luego'],
  ['clue', '<START que'],
  ['clue', 'listo|lista|hecho|explica|explicame'],
];
