/** What the teachers' pages share. */
export { Item, Items } from './Items.tsx';
export { newId } from './new-id.ts';
