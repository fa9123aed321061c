import '../ui/base.css';
import './no-eval.ts';
import { createRoot } from 'react-dom/client';
import { allowTranslation, ignoreStrayTaps, keepSoundReady } from '#ui';
import { App } from './App.tsx';
import { followPreferences, reloadWhenOutdated } from './device/index.ts';
import { type Shell, ShellContext } from './shell/index.ts';

/** Runs the app in an element, in place of whatever that holds. */
export function mountApp(element: Element, shell: Shell): void {
  followPreferences(shell);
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
