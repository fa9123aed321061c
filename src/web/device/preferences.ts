import { useSyncExternalStore } from 'react';
import { LANGUAGES, type Language, readerOf } from '#base';
import { recall, remember, setMuted, watch } from '#ui';
import { followReader, type Shell, Store } from '../shell/index.ts';

export const THEMES = ['device', 'light', 'dark'] as const;

export interface Preferences {
  readonly sound: boolean;
  readonly largePrint: boolean;
  readonly theme: (typeof THEMES)[number];
  /** Without one, the browser's. */
  readonly language?: Language;
  /** The name last played under. */
  readonly name: string;
}

const USUAL: Preferences = { sound: true, largePrint: false, theme: 'device', name: '' };

const stored = (): Preferences => ({ ...USUAL, ...recall('preferences', {}) });

export const preferences = new Store(stored());

export function usePreferences(): Preferences {
  return useSyncExternalStore(preferences.subscribe, preferences.get);
}

export function prefer(change: Partial<Preferences>): void {
  remember('preferences', { ...stored(), ...change });
}

/** Keeps the page in step with the preferences, whichever tab sets them, and with the device's own colours and language. */
export function followPreferences(shell: Shell): void {
  const chosen = () => LANGUAGES.find((language) => language === preferences.get().language);
  const followLanguage = followReader(shell, () => readerOf(navigator.languages, chosen()));
  const deviceIsDark = matchMedia('(prefers-color-scheme: dark)');
  function follow(): void {
    const { sound, largePrint, theme } = preferences.get();
    const { dataset } = document.documentElement;
    dataset.theme = theme === 'device' ? (deviceIsDark.matches ? 'dark' : 'light') : theme;
    dataset.print = largePrint ? 'large' : 'usual';
    setMuted(!sound);
  }
  follow();
  watch('preferences', () => preferences.set(stored()));
  preferences.subscribe(follow);
  preferences.subscribe(followLanguage);
  deviceIsDark.addEventListener('change', follow);
  addEventListener('languagechange', followLanguage);
}
