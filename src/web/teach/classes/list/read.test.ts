import { expect, test } from 'vitest';
import { shownNames } from '../shown-names.ts';
import { readClassList } from './read.ts';

const read = (text, layout) => readClassList(text, layout).pupils.map(({ given, family }) => `${given}/${family}`);
const THREE = ['Éloïse/Dupont', 'Ada/Lovelace', 'Sam/Martin'];

test('a French heading, a row with tabs, a blank line and two Sams', () => {
  const { pupils, leftOut } = readClassList('Nom;Prénom\nDupont;Éloïse\nMartin\tSam\n\nBrown;Sam\n');
  expect(shownNames(pupils)).toEqual(['Éloïse', 'Sam M.', 'Sam B.']);
  expect(leftOut).toEqual(['Nom;Prénom']);
});

test.each([
  ['one column', 'Éloïse Dupont\r\nAda  Lovelace\r\n\r\n Sam Martin '],
  ['family name, comma, given name', 'Dupont, Éloïse\nLovelace, Ada\nMartin, Sam'],
  ['the same in quotes', 'Name\n"Dupont, Éloïse"\n"Lovelace, Ada"\n"Martin, Sam"'],
  ['the same under one heading', 'Student name\nDupont, Éloïse\nLovelace, Ada\nMartin, Sam'],
  ['the same beside a class', 'Dupont, Éloïse\t5B\nLovelace, Ada\t5B\nMartin, Sam\t5C'],
  ['numbers and bullets', '1. Éloïse Dupont\n2)Ada Lovelace\n• Sam Martin'],
  ['addresses and remarks', 'Éloïse Dupont <e@x.fr>\nAda Lovelace (new) ada@x.org\nSam Martin - 3 March 2014'],
  ['a word among the ids', 'n/a,Dupont,Éloïse\n2,Lovelace,Ada\n3,Martin,Sam'],
  ['notes from an export', 'Exported,2025-09-01\n1,Dupont,Éloïse,F\n2,Lovelace,Ada,F\n3,Martin,Sam,M'],
  [
    'a table from a chat',
    '```md\n| Last | First |\n|---|---|\n| Dupont | Éloïse |\n| Lovelace | Ada |\n| Martin | Sam |\n```',
  ],
  ['ids, sexes and dates', '17,Dupont,Éloïse,F,2014-03-01\n18,Lovelace,Ada,F,1/2/14\nS19,Martin,Sam,M,"May 4, 2014"'],
  ['a column that is the same for all', 'Éloïse Dupont;French\nAda Lovelace;French\nSam Martin;French'],
  ['a title and a total', 'French class\n\nÉloïse Dupont\nAda Lovelace\nSam Martin\nTotal: 3'],
  ['a title with no word of ours', '5B Tuesday\nÉloïse Dupont\nAda Lovelace\nSam Martin\n3 pupils'],
  ['a title above columns', 'Autumn trip,,\nDupont,Éloïse,1\nLovelace,Ada,2\nMartin,Sam,3'],
  [
    'English headings among others',
    'Oak Primary\nStudent ID,Parent name,First name,Last name\n1,Luc Dupont,Éloïse,Dupont\n2,"Anne\nByron",Ada,Lovelace\n3,,Sam,Martin',
  ],
  ['Spanish headings', 'sep=;\nNº;Apellidos;Nombre\n1;Dupont;Éloïse\n2;Lovelace;Ada\n3;Martin;Sam'],
  ['one heading for both', 'Nom et prénom de l’élève\nDupont Éloïse\nLovelace Ada\nMartin Sam'],
  ['a heading on each page', 'Prénom|Nom\nÉloïse|Dupont\nPrénom|Nom\nAda|Lovelace\nSam Martin'],
  ['separators mixed in a row', 'Nom;Prénom;Classe\nDupont,Éloïse;5B\nLovelace\tAda,5B\n3;Martin;Sam'],
  ['one line of commas', 'Pupils: Éloïse Dupont, Ada Lovelace and Sam Martin.'],
  ['one line of semicolons', 'Dupont, Éloïse; Lovelace, Ada; Martin, Sam;'],
  ['one line of numbers', '1. Éloïse Dupont 2. Ada Lovelace 3. Sam Martin'],
  ['whole names side by side', 'Éloïse Dupont\tAda Lovelace\nSam Martin'],
])('%s', (_, text) => expect(read(text)).toEqual(THREE));

test.each([
  ['DUPONT Marie Claire\nCharles de GAULLE', ['Marie Claire/DUPONT', 'Charles/de GAULLE']],
  ['Ada\tLOVELACE\nBen\tO’NEIL', ['Ada/LOVELACE', 'Ben/O’NEIL']],
  ['Brown,SAM\nLovelace,Ada', ['SAM/Brown', 'Ada/Lovelace']],
  ['Primer apellido,Segundo apellido,Nombre\nGarcía,López,José María', ['José María/García López']],
  ['First name\nMary Jane\nJean-Luc', ['Mary Jane/', 'Jean-Luc/']],
  ['Ada, Ben, Cy\nDi, Eve, Fay', ['Ada/', 'Ben/', 'Cy/', 'Di/', 'Eve/', 'Fay/']],
  ['Ada Ben Cy Di Eve Fay', ['Ada/', 'Ben/', 'Cy/', 'Di/', 'Eve/', 'Fay/']],
  ['Ana, Luis y Eva', ['Ana/', 'Luis/', 'Eva/']],
  ['عبد الله حسن\nنور الدين علي\nأبو بكر عبد الرحمن', ['عبد الله/حسن', 'نور الدين/علي', 'أبو بكر/عبد الرحمن']],
  ['Иванова Мария Петровна\nЕва Котова\nЯков Бойко', ['Мария/Иванова Петровна', 'Ева/Котова', 'Яков/Бойко']],
  ['山田　太郎\n王小明\n١. ليلى حسن\nप्रिया शर्मा', ['太郎/山田', '王小明/', 'ليلى/حسن', 'प्रिया/शर्मा']],
  ['小明、小红、小刚', ['小明/', '小红/', '小刚/']],
  ['Ada\nFranz List\nMay\nSam B.', ['Ada/', 'Franz/List', 'May/', 'Sam/B']],
  ['Ed\tAsh\nCy\tBay\nAl\tCox\nDi\tDay\nBo\tElm', ['Ed/Ash', 'Cy/Bay', 'Al/Cox', 'Di/Day', 'Bo/Elm']],
  ['Ada\nChristian\nLast, Amy\nChild, Julia', ['Ada/', 'Christian/', 'Amy/Last', 'Julia/Child']],
  ['12\n;;;\nada@x.org', []],
  ['', []],
])('%j', (text, pupils) => expect(read(text)).toEqual(pupils));

test('a guess at the layout can be turned round', () => {
  const text = 'Ada, Ben\nCy, Di';
  expect([readClassList(text).layout, read(text)]).toEqual(['rows', ['Ben/Ada', 'Di/Cy']]);
  expect(read(text, 'cells')).toEqual(['Ada/', 'Ben/', 'Cy/', 'Di/']);
});
