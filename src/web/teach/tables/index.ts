/** A teacher's tables: lessons and homework. */
export { SetUpPage } from './SetUpPage.tsx';
export { TaughtTables } from './TaughtTables.tsx';
