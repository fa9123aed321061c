/** The app as one device of many in a single browser, with the token that its address gives it. */
import { noteVisit } from '#web';

// The frames would share one storage. With none, each remembers things for as long as its page lives.
Object.defineProperty(window, 'localStorage', { value: undefined });

const query = new URLSearchParams(location.search);
noteVisit({ id: query.get('table') ?? '', token: query.get('token') ?? '' });
await import('../app.ts');
