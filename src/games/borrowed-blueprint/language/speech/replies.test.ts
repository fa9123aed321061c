import { expect, test } from 'vitest';
import { built, followed, refereeCall } from '../../batch.ts';
import { build } from '../../bots/builder.ts';
import { CLASSIC } from '../../cards/grid.ts';
import { board } from '../../testing/play.ts';
import { TONGUES } from '../tongues.ts';

test.each([
  ['fr', 'B juste a gauche de A', 'D’accord, je mets B juste à gauche de A.'],
  ['fr', 'Le B aller dans la coin en haut à droite', 'D’accord, je mets B dans le coin en haut à droite.'],
  ['fr', 'B deux cases en desous de A', 'D’accord, je mets B deux cases en dessous de A.'],
  ['fr', 'deplace A d’une case vers la droite', 'D’accord, je déplace A d’une case vers la droite.'],
  ['fr', 'enleve A', 'D’accord, j’enlève A.'],
  ['fr', 'B va juste à gauche de A', ''],
  ['es', 'La B es justo a la derecha de la A', 'De acuerdo, pongo la B justo a la derecha de la A.'],
  ['es', 'B ir en el esquina de arriba a la derecha', 'De acuerdo, pongo la B en la esquina de arriba a la derecha.'],
  ['es', 'B dos casillas devajo de A', 'De acuerdo, pongo la B dos casillas por debajo de la A.'],
  ['es', 'B justo encima la A', 'De acuerdo, pongo la B justo encima de la A.'],
  ['es', 'la A subela una', 'De acuerdo, muevo la A una casilla hacia arriba.'],
  ['es', 'la A súbela una', ''],
  ['es', 'bajá la A una casilla', ''],
  ['en', 'B is just abuv A', 'Got it: B goes directly above A.'],
  ['en', 'B is just above A', ''],
])('in %s, "%s" is followed, and said back as "%s"', (lang, text, saidBack) => {
  expect(followed({ lang, text, board: { A: 'B2' } })).toMatchObject({ saidBack, question: null });
});

test.each([
  ['fr', 'B est sous A', 'Je mets B juste en dessous de A ? Sinon, à combien de cases ?'],
  ['es', 'B debajo de A', '¿Pongo la B justo debajo de la A? Si no, ¿a cuántas casillas?'],
  [
    'fr',
    'B est derrière A',
    'La grille est plate : dis plutôt « au-dessus de » ou « en dessous de ». Où dois-je mettre B ?',
  ],
  ['es', 'B delante de A', 'La cuadrícula es plana: mejor di «encima de» o «debajo de». ¿Dónde pongo la B?'],
])('in %s, "%s" gets a question with a preposition that is right', (lang, text, question) => {
  expect(followed({ lang, text, board: { A: 'B2' } }).question.replaceAll('\u00a0', ' ')).toBe(question);
});

test.each([
  ['en', 'A top left', 'no, lower', 'yes'],
  ['fr', 'A en haut à gauche', 'pas là, plus bas', 'oui'],
  ['es', 'A arriba a la izquierda', 'no, más abajo', 'sí'],
])('in %s, after "%s", "%s" does not send the piece to the far edge', (lang, clue, correction, yes) => {
  expect(followed({ lang, text: [clue, correction], board: {} }).question).not.toBeNull();
  expect(built({ lang, text: [clue, correction, yes], board: {} }).board).toEqual({ A: 'A2' });
});

test.each([
  ['chat', 'chien', 'le chien juste a droite du chat', 'le chien juste à droite du chat'],
  ['les cerises', 'éléphant', "l'elephant juste sous la cerise, a coté", 'l’éléphant juste en dessous des cerises'],
  ['Anna', 'la pomme de terre', 'le pomme de terre juste a gauche de anna', 'la pomme de terre juste à gauche d’Anna'],
  ['ours', 'cactus', "le cactus juste a droite de l'ours", 'l’image « cactus » juste à droite de l’image « ours »'],
])('pieces called "%s" and "%s" get their articles', (A, B, text, clue) => {
  const { saidBack } = followed({ lang: 'fr', names: { A, B }, text, board: { A: 'B2' } });
  expect(saidBack).toBe(`D’accord, je mets ${clue}.`);
});

test.each([
  ['gato', 'vaca', 'el vaca justo a la derecha de el gato', 'la vaca justo a la derecha del gato'],
  ['uvas', 'águila', 'el aguila justo devajo de las uvas', 'el águila justo debajo de las uvas'],
  ['Ana', 'cactus', 'el cactus justo ensima de ana', 'la ficha «cactus» justo encima de Ana'],
])('in Spanish, pieces called "%s" and "%s" get their articles', (A, B, text, clue) => {
  const { saidBack } = followed({ lang: 'es', names: { A, B }, text, board: { A: 'B2' } });
  expect(saidBack).toBe(`De acuerdo, pongo ${clue}.`);
});

test('the builder bot moves first, and then says a faulty clue back, once', () => {
  const setting = { size: CLASSIC, names: {}, lang: 'fr' };
  const acts = [{ by: 0, type: 'say', text: 'A dans la coin en haut a gauche' }];
  const grid = { ...CLASSIC.empty, ...board('A:A1') };
  for (const [at, move] of [
    [CLASSIC.empty, { type: 'move', piece: 'A', cell: 'A1' }],
    [grid, { type: 'say', text: 'D’accord, je mets A dans le coin en haut à gauche.' }],
    [grid, null],
  ]) {
    expect(build({ grid: at, acts }, 1, 0, setting)).toEqual(move);
    acts.push({ by: 1, ...move });
  }
});

test.each([
  ['fr', 'put A in the top left corner'],
  ['es', 'put A in the top left corner'],
  ['es', 'mets A dans le coin en haut à gauche'],
  ['en', 'pon la A en la esquina de arriba a la izquierda'],
  ['fr', 'pon la A en la esquina de arriba a la izquierda'],
  ['fr', 'A top left'],
  ['en', 'mets A dans le coin en haut à gauche'],
])('at a table in %s, "%s" moves nothing, and gets a request for its language', (lang, text) => {
  const question = TONGUES[lang].voice.builder.questions['other-language']();
  expect(followed({ lang, text })).toMatchObject({ board: {}, question });
});

test.each([
  ['fr', 'C goes in row three'],
  ['fr', 'C dans la column b'],
  ['es', 'C goes in row three'],
  ['es', 'C sur la ligne trois'],
  ['en', 'la C va en la fila tres'],
  ['fr', 'pon la C en be dos'],
  ['en', 'C sur la ligne trois'],
  ['en', 'C goes in rangée 2'],
  ['en', 'mets C en bé deux'],
])('at a table in %s, "%s" is a slip', (lang, text) => {
  expect(refereeCall({ lang, text })).toMatchObject({ verdict: 'slip', pieces: ['C'] });
});

test.each([
  ['fr', 'B au milieu de A'],
  ['es', 'la B en medio de la A'],
])('at a table in %s, the question about "%s" quotes no word that was not typed', (lang, text) => {
  const { question } = followed({ lang, text, board: { A: 'B2' } });
  expect(question).not.toMatch(/halfway|between/);
  expect(question).toContain('B');
});
