/** The words that stand round the names in a class list, in English, French and Spanish. */
import { wordsIn } from '#base';

/** What a column holds. `name` is a whole name, unless another column has one half of it. */
type Heading = 'given' | 'family' | 'familyFirst' | 'name' | 'pupil';

const setOf = (words: string) => new Set(words.split(' '));

const PUPIL = /^(student|pupil|learner|participant|eleve|etudiante?|alumn[oa]|alumnado|estudiante|children|enfant)s?$/;
/** These head a column only beside another heading. Alone, each may be somebody's name. */
const BARE_HEADINGS = setOf('first last given family');
const FILLERS = setOf('a and child d de del du e el et l la legal of s the y 1 2');

const HEADINGS: readonly (readonly [RegExp, Heading])[] = [
  [/^(first|given|(first|given|fore|christian|preferred)names?|prenoms?(usuel)?|nombres?pila|primernombre)$/, 'given'],
  [
    /^(last|family|(last|family|sur)names?|noms?(famille|usage)|(primer|segundo)?apellidos?(paterno|materno)?)$/,
    'family',
  ],
  [/^(noms?prenoms?|apellidos?nombres?|(name)?(last|family|sur)(name)?(first|given|fore)(name)?)$/, 'familyFirst'],
  [/^((full)?names?|noms?(complet)?|nombres?(completo|apellidos?)?|prenoms?noms?|first(name)?last(name)?)$/, 'name'],
];

function headingOf(cell: string): Heading | undefined {
  const words = wordsIn(cell).filter((word) => !FILLERS.has(word));
  const rest = words.filter((word) => !PUPIL.test(word)).join('');
  if (rest === '') return words.length > 0 ? 'pupil' : undefined;
  return HEADINGS.find(([pattern]) => pattern.test(rest))?.[1];
}

/** Where a row has its names, as places in it. */
export interface Columns {
  readonly count: number;
  readonly given: readonly number[];
  readonly family: readonly number[];
  readonly whole: readonly number[];
  readonly isFamilyFirst: boolean;
}

/** `null` if these are not headings. */
export function columnsOf(cells: readonly string[]): Columns | null {
  const headings = cells.map(headingOf);
  const [only, ...others] = cells.filter((_, index) => headings[index]);
  if (only === undefined || (others.length === 0 && BARE_HEADINGS.has(only.toLowerCase()))) return null;
  const all = (wanted: Heading) => [...headings.keys()].filter((index) => headings[index] === wanted);
  const [given, family, name] = [all('given').slice(0, 1), all('family'), all('name').slice(0, 1)];
  const halves = (first: number[], last: number[]): Columns => ({
    count: cells.length,
    given: first,
    family: last,
    whole: [],
    isFamilyFirst: Math.min(...last) < Math.min(...first),
  });
  // "Nom" beside "Prénom" is the family's, and "Nombre" beside "Apellidos" the pupil's own.
  if (given.length > 0) return halves(given, family.length > 0 ? family : name);
  if (family.length > 0 && name.length > 0) return halves(name, family);
  const whole = [...all('familyFirst'), ...name, ...all('pupil'), ...family].slice(0, 1);
  return { ...halves([], []), whole, isFamilyFirst: headings.includes('familyFirst') };
}

const TITLES = setOf(
  'class classes list register roster year grade period group team room teacher school term total mr mrs ms miss sep ' +
    'classe liste groupe equipe annee niveau salle professeur enseignant ecole college lycee effectif mme ' +
    'clase lista listado grupo equipo curso aula profesor profesora tutor tutora escuela colegio sr sra',
);

/** "Class 5B" or "Total: 28". Above the first name, "French class" is one too; further down, "Franz List" is a pupil. */
export function isTitle(text: string, isAtTop: boolean): boolean {
  const words = wordsIn(text).filter((word) => !/\d/.test(word));
  const isTitleWord = (word: string) => TITLES.has(word) || PUPIL.test(word);
  return text.endsWith(':') || words.slice(0, isAtTop ? undefined : 1).some(isTitleWord);
}

const FACTS = setOf(
  'm f g h x male female boy girl masculin feminin garcon fille masculino femenino hombre mujer ' +
    'yes no oui non si true false vrai faux present absent',
);

/** A sex, or a yes or a no. */
export function isFact(cell: string): boolean {
  return FACTS.has(wordsIn(cell).join(' '));
}
