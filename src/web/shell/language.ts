/** The page's language, and the fetching of its words. English is in the scripts, and stands in for whatever can't be had. */
import { addPatterns, type Language, type Reader, reader, setReader } from '#base';
import type { Shell, WordsPart } from './shell.ts';
import { Store } from './store.ts';

export const pageReader = new Store(reader());

let fetchWords: Shell['loadWords'];
/** `null` once a part has come, or failed to. */
const loads = new Map<string, Promise<void> | null>();

/** `null` if there is nothing to wait for. */
export function loadWords(part: WordsPart, language: Language = reader().language): Promise<void> | null {
  const name = `${language} ${part}`;
  if (language === 'en' || !fetchWords) return null;
  if (!loads.has(name)) {
    const loading = fetchWords(language, part).then(
      (catalogues) => {
        for (const [catalogue, patterns] of Object.entries(catalogues)) addPatterns(language, catalogue, patterns);
      },
      () => {},
    );
    loads.set(
      name,
      loading.then(() => void loads.set(name, null)),
    );
  }
  return loads.get(name) ?? null;
}

export async function loadLanguage(language: Language): Promise<void> {
  await Promise.all([loadWords('home', language), loadWords('rest', language)]);
}

/** Answers a function to call whenever `wanted` may have changed. The first page waits only for the words that it needs. */
export function followReader({ loadWords }: Shell, wanted: () => Reader): () => void {
  fetchWords = loadWords;
  function show(): void {
    setReader(wanted());
    document.documentElement.lang = reader().language;
    pageReader.set(reader());
  }
  show();
  return async () => {
    const { language, locale } = wanted();
    if (locale === reader().locale) return;
    await loadLanguage(language);
    if (wanted().language === language) show();
  };
}
