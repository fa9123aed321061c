import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const inDocs = readdirSync('docs', { recursive: true }).map((file) => join('docs', file));
const pages = [...readdirSync('.'), ...inDocs].filter((file) => file.endsWith('.md'));

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

/** As GitHub makes them from headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function resolves(page, link) {
  const [path, anchor] = link.split('#');
  const file = path ? join(dirname(page), path) : page;
  return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
}

test.each(pages)('every relative link and anchor in %s resolves', (page) => {
  const links = [...proseOf(page).matchAll(/\]\((?!\w+:)([^)]+)\)/g)].map(([, link]) => link);
  expect(links.filter((link) => !resolves(page, link))).toEqual([]);
});
