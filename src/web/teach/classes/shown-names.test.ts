import { expect, test } from 'vitest';
import { shownNames } from './shown-names.ts';

const pupil = (name) => ({ given: name.split('/')[0], family: name.split('/')[1] ?? '' });

test.each([
  ['a family name stays on the device', 'Ada/Lovelace,Zoe/Ball,Zoë/Bell', 'Ada,Zoe,Zoë'],
  ['an initial is enough', 'Sam/Brown,SAM/Évrard', 'Sam B.,SAM É.'],
  ['or as many letters as differ', 'Sam/Brown,Sam/Bright,Sam/Cole', 'Sam Bro.,Sam Bri.,Sam C.'],
  ['one name may begin another', 'Sam/Li,Sam/Lindqvist,Sam', 'Sam Li,Sam Lin.,Sam'],
  ['the very same name is numbered', 'Sam/Brown,Sam/Brown,Jo,Jo,Jo 1', 'Sam B. 1,Sam B. 2,Jo 2,Jo 3,Jo 1'],
  ['a family name alone will do', ' /Dupont', 'Dupont'],
  ['a long name is cut to fit', `${'a'.repeat(40)}/B,${'a'.repeat(40)}/C`, `${'a'.repeat(28)} 1,${'a'.repeat(28)} 2`],
])('%s', (_, pupils, shown) => expect(shownNames(pupils.split(',').map(pupil))).toEqual(shown.split(',')));
