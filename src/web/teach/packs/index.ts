/** A teacher's packs, and the ready-made ones. */
export { EditPage } from './EditPage.tsx';
export { PackPage } from './PackPage.tsx';
export { PackShelves } from './PackShelves.tsx';
export { checkMayBePack } from './pack-file.ts';
export { keepPackFile, nameOf, useDraft } from './shelf.ts';
