import { ordinalIn } from '../tongue/senses.ts';
import type { Spelling } from '../tongue/tongue.ts';

type SenseOf = (word: string) => string | undefined;

/** "3ra" and "1.º". Without its small letter "2ª" is the square 2A, so that needs the company of an ordinal. */
const ORDINAL = [
  String.raw`\d\.?(?:(?:e?r|n?d|t)[oa]|er|o)\b`,
  String.raw`(?<=\bla )\d\.?a\b`,
  String.raw`\d\.?[a°](?= (?:fil|col|cas|cuad|reng|hil|lin|pos|desde|contando|empezando|por|de))`,
].join('|');

/** Of tú, usted, vos, nosotros and vosotros, and the participles. The shortest leaves the longest stem, and is tried first. */
const ENDINGS =
  `a e i o as es is an en ad ed id ar er ir ais eis amos emos imos ando iendo ado ada ido ida ados adas idos
  idas ara era ira aras eras iras aria eria iria arias erias irias aba ia arian erian irian aran eran iran aremos eremos ian aste iste aron ieron io aban ao aito aita`.split(
    /\s+/,
  );

/** A stem as it is said, and as its infinitive has it: "muev", "coloqu", "pong". */
const STEM_CHANGES: readonly (readonly [RegExp, string])[] = [
  [/ue(?=[^aeiou]+$)/, 'o'],
  [/ie(?=[^aeiou]+$)/, 'e'],
  [/qu$/, 'c'],
  [/gu$/, 'g'],
  [/c$/, 'z'],
  [/j$/, 'g'],
  [/(?<=n)(g|dr)$/, ''],
  [/^pus$/, 'pon'],
  [/^traj$/, 'tra'],
  [/^sigu?$/, 'segu'],
  [/^ha[gz]$/, 'hac'],
  [/(?<=a)ig$/, ''],
];

/** "Ponla", "súbeme", "muévemelos". */
const ATTACHED = /^(.{3,}?)(?:me|te|se|nos)?(l[aeo]s?)?$/;
const OBJECTS: Readonly<Record<string, string>> = { la: ' it', lo: ' it', las: ' them', los: ' them' };

function verbIn(text: string, senseOf: SenseOf): string | undefined {
  const stems = ENDINGS.flatMap((ending) => (text.endsWith(ending) ? text.slice(0, -ending.length) : []));
  return [...stems, ...(/^(pon|haz|manten)$/.test(text) ? [text] : [])]
    .filter(({ length }) => length > 2)
    .flatMap((stem) => STEM_CHANGES.reduce((forms, [said, own]) => withChanged(forms, said, own), [stem]))
    .flatMap((stem) => [`${stem}ar`, `${stem}er`, `${stem}ir`])
    .map(senseOf)
    .find(Boolean);
}

function withChanged(stems: readonly string[], said: RegExp, own: string): string[] {
  return [...stems, ...stems.filter((stem) => said.test(stem)).map((stem) => stem.replace(said, own))];
}

function verbWithPronounIn(text: string, senseOf: SenseOf): string | undefined {
  const [, verb = text, pronoun = ''] = ATTACHED.exec(text) ?? [];
  const sense = verb === text ? undefined : verbIn(verb, senseOf);
  return sense && sense + (/^[a-z]/.test(sense) ? (OBJECTS[pronoun] ?? '') : '');
}

/** A plural, a feminine, a superlative or a diminutive: "huequitos". */
function nounIn(text: string, senseOf: SenseOf): string | undefined {
  const singular = text.replace(/s$/, '');
  const whole = singular.replace(/(?:c?it|ic|isim)([oa])$/, '$1').replace(/qu(?=[oa]$)/, 'c');
  const forms = [singular, text.replace(/es$/, ''), whole, whole.replace(/a$/, 'o')];
  const sense = forms
    .filter(({ length }) => length > 3)
    .map(senseOf)
    .find((found) => found && !/^\d+$/.test(found));
  return sense ?? (whole === singular ? undefined : verbIn(whole, senseOf));
}

export const spelling: Spelling = {
  contractions: new Map(Object.entries({ del: 'de el', al: 'a el' })),
  token: ORDINAL,

  derived(text, senseOf) {
    const senses = [nounIn, verbIn, verbWithPronounIn].flatMap((formIn) => formIn(text, senseOf) ?? []);
    // "Camina" is a verb of ours before it is a kind of "camino".
    return ordinalIn(text) ?? senses.find((sense) => sense !== 'UNKNOWN') ?? senses[0];
  },

  soundOf: (word) =>
    word
      .replace(/[cs]h/g, 'C')
      .replace(/c(?=[ei])|[xz]/g, 's')
      .replace(/qu?|c/g, 'k')
      .replace(/g(?=[ei])/g, 'j')
      .replace(/ll|y/g, 'i')
      .replace(/v/g, 'b')
      .replace(/h/g, '')
      .replace(/(.)\1/g, '$1'),
};
