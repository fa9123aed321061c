import { LANGUAGE_NAMES, LANGUAGES, type Language } from '#base';
import { say } from '../messages/index.ts';
import { Select } from './Fields.tsx';

const CHOICES = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value], lang: value }));

export function LanguageField({ value, onChange }: { value: Language; onChange(language: Language): void }) {
  return <Select label={say('preferences.language')} value={value} choices={CHOICES} onChange={onChange} />;
}
