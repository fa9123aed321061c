/** Browsers offer service workers only on HTTPS and localhost. Elsewhere the app simply needs its server. */
export function workOffline(): void {
  const register = () => navigator.serviceWorker?.register('sw.js').catch(() => {});
  // Filling the cache must not compete with the first page for the network.
  addEventListener('load', () => setTimeout(register, 2000));
}

/** A page that was opened before a new build went up asks for scripts that are gone. */
export function reloadWhenOutdated(build: string): void {
  addEventListener('vite:preloadError', async () => {
    const response = await fetch('build.txt', { cache: 'no-store' }).catch(() => null);
    const served = response?.ok ? (await response.text()).trim() : build;
    if (served !== build) await reloadFor(served);
  });
}

/** Reloads to get the server's build, once for each: a cache that keeps serving the old one must not cause a loop. */
export async function reloadFor(build: string): Promise<void> {
  // A history entry's state belongs to this tab alone, and survives the reload.
  if (history.state?.reloadedFor === build) return;
  history.replaceState({ reloadedFor: build }, '');
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  location.reload();
}
