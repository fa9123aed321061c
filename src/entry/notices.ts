/**
 * The service worker's part in "Your turn". It runs in that worker's own scope, as a plain script, so it imports no code and
 * names nothing at its top level.
 */
import type { Notice } from '#table';

interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}

/** As much of a service worker as this needs. TypeScript can't know both a worker's types and a page's at once. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    matchAll(options: { type: 'window' }): Promise<{ readonly url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener(type: 'push', listener: (event: WorkerEvent & { data: { json(): Notice } }) => void): void;
  addEventListener(
    type: 'notificationclick',
    listener: (event: WorkerEvent & { notification: Notification }) => void,
  ): void;
};

// Every push is shown, even over an open table: Safari withdraws its permission otherwise.
self.addEventListener('push', (event) => {
  const { table, language, title, body } = event.data.json();
  // A table's notice takes the place of its last, and still makes a sound.
  const options = { body, lang: language, icon: 'icon-192.png', tag: table, renotify: true, data: table };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  const route = `#/table/${event.notification.data}`;
  event.notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: 'window' }).then((pages) => {
      const open = pages.find(({ url }) => url.endsWith(route));
      return open ? open.focus() : self.clients.openWindow(self.registration.scope + route);
    }),
  );
});
