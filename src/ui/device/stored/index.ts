/**
 * All that this device keeps: small values by name, and large items on shelves. A change is heard in every tab. What
 * the browser won't save lasts as long as the page, and `whenUnsaved` hears of it.
 */
export { type Kept, Shelf, useShelf } from './shelf.ts';
export { whenUnsaved } from './unsaved.ts';
export { isSaved, recall, remember, useStored, watch } from './values.ts';
