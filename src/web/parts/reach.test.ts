import { expect, test } from 'vitest';
import { addressesIn, afterAnswer, frailtyOf, readAddress, UNKNOWN_REACH } from './reach.ts';

const [LOCAL, WIFI] = ['http://localhost:3000/', 'http://192.168.1.5:3000/'];
const [LINK, NEXT] = ['https://one.example/', 'https://two.example/'];

const open = (link, ...others) => ({ addresses: [link, ...others], share: { status: 'open', link } });
const down = (...addresses) => ({ addresses, share: { status: 'down', link: null } });
const after = (answers, own) => answers.reduce((reach, info) => afterAnswer(reach, info, own), UNKNOWN_REACH);

test.each([
  ['with no server, the page has only its own', LOCAL, [null], [LOCAL]],
  ['localhost gives way to the Wi-Fi', LOCAL, [{ addresses: [WIFI] }], [WIFI]],
  ["a link comes before the page's own", WIFI, [down(WIFI), open(LINK, WIFI)], [LINK, WIFI]],
  ['a dead link gives way to the Wi-Fi', LOCAL, [open(LINK, WIFI), down(WIFI)], [WIFI]],
  ['or to nothing, on a server that is on loopback', LOCAL, [open(LINK), down()], []],
  ['a page that came by the link offers it', LINK, [open(LINK)], [LINK]],
  ['until it gets no answer', LINK, [open(LINK), null], []],
  ['and again when it does', LINK, [open(LINK), null, open(LINK)], [LINK]],
  ['one lost answer on the Wi-Fi changes nothing', WIFI, [open(LINK, WIFI), null], [LINK, WIFI]],
  ['a server that starts again without sharing has no link', WIFI, [open(LINK), { addresses: [] }], [WIFI]],
])('addresses: %s', (_, own, answers, addresses) => expect(addressesIn(after(answers, own), own)).toEqual(addresses));

test.each([
  ['the first is not', [down(), open(LINK)], false],
  ['one that comes back is not', [open(LINK), down(), open(LINK)], false],
  ['another is', [open(LINK), down(), open(NEXT)], true],
  ['and stays so, even if the gap went unseen', [open(LINK), open(NEXT), open(NEXT)], true],
])('new links: %s', (_, answers, isNew) => expect(after(answers, LOCAL).isNewLink).toBe(isNew));

test.each([
  [' https://two.example/#/table/abc?key=1 ', NEXT],
  ['Two.example', NEXT],
  ['192.168.1.5:3000', WIFI],
  ['example.org/games', 'https://example.org/games/'],
  ['BCDFG', null],
  ['ask Ada', null],
  ['javascript:alert(1)', null],
])('%j is read as %s', (typed, address) => expect(readAddress(typed)).toBe(address));

test.each([
  ['http://localhost:8080/', 'machine'],
  ['http://[::1]:8080/', 'machine'],
  ['http://192.168.1.20:8080/', 'network'],
  ['http://10.0.0.7/', 'network'],
  ['http://172.20.1.1/', 'network'],
  ['http://[fd12::1]/', 'network'],
  ['http://classroom-pc:8080/', 'network'],
  ['http://macbook.local:8080/', 'network'],
  ['https://four-random-words-here.trycloudflare.com/', 'tunnel'],
  ['https://shared.example/', 'tunnel'],
  ['http://172.32.1.1/', 'number'],
  ['http://192.0.2.2:3000/', 'number'],
  ['http://[2001:db8::1]/', 'number'],
  ['https://42.example/', null],
  ['https://games.school.example/paravent/', null],
])('as a link for next week, %s has the frailty %s', (address, frailty) => {
  expect(frailtyOf(address, { ...UNKNOWN_REACH, lastLink: 'https://shared.example/' })).toBe(frailty);
});
