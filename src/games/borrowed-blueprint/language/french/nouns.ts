/** A piece's name in a sentence: its article, the contractions that it takes, and the verb that agrees with it. */
import { wordsIn } from '../tongue/senses.ts';

/** Gender can't be told from spelling, so these are the nouns that packs for learners are likeliest to have. */
const MASCULINE = wordsIn(`
  chat chien poisson lapin cheval cochon mouton canard coq lion tigre singe loup renard serpent crabe dauphin papillon
  hibou hamster pain fromage gâteau citron raisin lait poulet chocolat bonbon croissant bateau vélo train bus camion
  ballon livre stylo crayon cahier sac lit soleil nuage château parc magasin cinéma musée pont marché café restaurant
  stade parasol seau coquillage chapeau robot roi phare cerf-volant
`);
const FEMININE = wordsIn(`
  vache poule souris tortue grenouille girafe chèvre baleine pomme banane poire fraise cerise carotte tomate pizza glace
  voiture fusée moto balle gomme règle trousse table chaise lampe porte fenêtre maison lune fleur plage mer montagne gare
  banque poste piscine bibliothèque boulangerie mairie pharmacie chaussure robe clé reine boîte fontaine
`);

/** Each has its article, so that a learner sees its gender and a tap on the word bank makes a right sentence. */
export const PACK_NAMES = new Map(
  Object.entries({
    cat: 'le chat',
    dog: 'le chien',
    fish: 'le poisson',
    apple: 'la pomme',
    banana: 'la banane',
    carrot: 'la carotte',
    bread: 'le pain',
    cheese: 'le fromage',
    sun: 'le soleil',
    kite: 'le cerf-volant',
    boat: 'le bateau',
    whale: 'la baleine',
    crab: 'le crabe',
    shell: 'le coquillage',
    school: 'l’école',
    hospital: 'l’hôpital',
    station: 'la gare',
    castle: 'le château',
    shop: 'le magasin',
    house: 'la maison',
    fountain: 'la fontaine',
    stadium: 'le stade',
  }),
);

const DETERMINED = /^(?:(?:le|la|les|une?|des|mon|ma|mes) |l['’])/i;
const VOWEL = /^(?:[aeiouàâéèêîôœ]|hô[pt])/i;

/** A wrong article would teach a mistake, so a noun of unknown gender is quoted. */
export function called(name: string): string {
  if (DETERMINED.test(name)) return name.replace(DETERMINED, (article) => article.toLowerCase());
  if (!/^\p{Ll}/u.test(name)) return name;
  const [noun = ''] = name.split(' ');
  const isListed = (word: string) => MASCULINE.includes(word) || FEMININE.includes(word);
  if (!isListed(noun) && isListed(noun.replace(/[sx]$/, ''))) return `les ${name}`;
  if (VOWEL.test(noun) && !/[sx]$/.test(noun)) return `l’${name}`;
  if (!isListed(noun)) return `l’image « ${name} »`;
  return `${MASCULINE.includes(noun) ? 'le' : 'la'} ${name}`;
}

/** "du chat", "des cerises", "d’Anna", but "de A". */
export function of(name: string): string {
  if (/^les? /.test(name)) return name.replace(/^le /, 'du ').replace(/^les /, 'des ');
  if (name.startsWith('des ')) return name;
  return name.length > 1 && VOWEL.test(name) ? `d’${name}` : `de ${name}`;
}

export function agreeing(name: string, singular: string, plural: string): string {
  return `${name} ${/^[ldm]es /.test(name) ? plural : singular}`;
}
