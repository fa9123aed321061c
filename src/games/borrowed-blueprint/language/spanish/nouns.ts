/** A piece's name in a sentence: its article, the contractions that it takes, and the verb that agrees with it. */
import { wordsIn } from '../tongue/senses.ts';

/** Nouns that packs for learners are likely to have, and whose ending does not tell their article. */
const TAKE_EL = wordsIn(`
  pez pan sol hospital tren coche parque puente cine árbol lápiz león ratón camión avión limón melón balón corazón autobús
  elefante tigre tomate chocolate café restaurante hotel reloj papel pastel caracol delfín rey robot mar sofá mapa día
  planeta pijama tranvía gorila panda koala agua águila aula ala hacha ancla arpa
`);
const TAKE_LA = wordsIn(`
  fuente flor nube leche llave torre calle nieve nuez luz cruz sal miel carne serpiente nave mano moto foto radio catedral
`);

/** Each has its article, so that a learner sees its gender and a tap on the word bank makes a right sentence. */
export const PACK_NAMES = new Map(
  Object.entries({
    cat: 'el gato',
    dog: 'el perro',
    fish: 'el pez',
    apple: 'la manzana',
    banana: 'el plátano',
    carrot: 'la zanahoria',
    bread: 'el pan',
    cheese: 'el queso',
    sun: 'el sol',
    kite: 'la cometa',
    boat: 'el barco',
    whale: 'la ballena',
    crab: 'el cangrejo',
    shell: 'la caracola',
    school: 'la escuela',
    hospital: 'el hospital',
    station: 'la estación',
    castle: 'el castillo',
    shop: 'la tienda',
    house: 'la casa',
    fountain: 'la fuente',
    stadium: 'el estadio',
  }),
);

const DETERMINED = /^(?:el|la|los|las|una?|mis?) /i;

function articleOf(noun: string): string | undefined {
  if (TAKE_EL.includes(noun)) return 'el';
  if (TAKE_LA.includes(noun) || /(?:a|[cs]ión|dad)$/.test(noun)) return 'la';
  if (/(?:o|dor|aje)$/.test(noun)) return 'el';
  const singular = /[ao]s$/.test(noun) ? articleOf(noun.slice(0, -1)) : undefined;
  return singular && (singular === 'el' ? 'los' : 'las');
}

/** A wrong article would teach a mistake, so a noun of unknown gender is quoted. */
export function called(name: string): string {
  if (DETERMINED.test(name)) return name.replace(DETERMINED, (article) => article.toLowerCase());
  if (!/^\p{Ll}/u.test(name)) return name;
  const article = articleOf(name.replace(/ .*/, ''));
  return article ? `${article} ${name}` : `la ficha «${name}»`;
}

/** A letter takes an article, as in "la B". Without it, "A" would read as a preposition. */
export const the = (name: string) => (/^[A-H]$/.test(name) ? `la ${name}` : name);

export const of = (name: string) => `de ${the(name)}`.replace(/^de el /, 'del ');
export const to = (name: string) => `a ${the(name)}`.replace(/^a el /, 'al ');

export function agreeing(name: string, singular: string, plural: string): string {
  return `${the(name)} ${/^(?:los|las|mis) /.test(name) ? plural : singular}`;
}
