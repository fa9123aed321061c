import '../ui/base.css';
import './no-eval.ts';
import { createRoot } from 'react-dom/client';
import { keepSoundReady } from '../ui/device/sound.ts';
import { ignoreStrayTaps } from '../ui/device/stray-taps.ts';
import { allowTranslation } from '../ui/device/translation.ts';
import { App } from './App.tsx';
import { followPreferences } from './device/preferences.ts';
import { reloadWhenOutdated } from './device/updates.ts';
import { type Shell, ShellContext } from './shell/shell.ts';

/** Runs the app in an element, in place of whatever that holds. */
export function mountApp(element: Element, shell: Shell): void {
  followPreferences();
  ignoreStrayTaps();
  allowTranslation(element);
  if (shell.build) reloadWhenOutdated(shell.build);
  keepSoundReady();
  createRoot(element).render(
    <ShellContext value={shell}>
      <App />
    </ShellContext>,
  );
}
