/** The icon package's files. Each is fetched when it is first wanted, and again only if that failed. */

import addresses from 'virtual:icons';
import { at, LANGUAGES, Refusal, reader, tabulate } from '#base';
import { message } from '../messages/index.ts';
import { svgAddress } from './draw.ts';
import { GROUPS, type Group, type IconEntry, iconSearch } from './icon-search.ts';

export const NOTICE = addresses.notice;

/** A drawing to choose, as an SVG's address. */
export interface Drawing {
  readonly id: string;
  readonly label: string;
  readonly address: string;
}

const MOST_FOUND = 60;

function fetched<Data, Value>(address: string, read: (data: Data) => Value): () => Promise<Value> {
  let value: Promise<Value> | undefined;
  return () => {
    value ??= fetch(address)
      .then(async (answer) => read(await answer.json()))
      .catch(() => {
        value = undefined;
        throw new Refusal('offline', message('icons.offline'));
      });
    return value;
  };
}

const index = fetched(addresses.index, (all: IconEntry[]) => ({ all, search: iconSearch(all) }));
const sheets = tabulate(GROUPS, (group) => fetched(addresses[group], (bodies: Record<string, string>) => bodies));

export async function iconAddress(group: Group, id: string): Promise<string> {
  const body = (await sheets[group]())[id];
  if (body === undefined) throw new RangeError(`There is no icon "${id}" in ${group}.`);
  return svgAddress(body, 32, 32);
}

function drawingsOf(icons: readonly IconEntry[]): Promise<Drawing[]> {
  const language = LANGUAGES.indexOf(reader().language);
  return Promise.all(
    icons.map(async ({ id, group, names, labels }) => ({
      id,
      label: at(names, at(labels, language)),
      address: await iconAddress(group, id),
    })),
  );
}

export async function findIcons(query: string, most = MOST_FOUND): Promise<Drawing[]> {
  return drawingsOf((await index()).search(query).slice(0, most));
}

export async function iconsIn(group: Group): Promise<Drawing[]> {
  return drawingsOf((await index()).all.filter((icon) => icon.group === group));
}
