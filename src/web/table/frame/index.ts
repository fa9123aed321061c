/** The bar and menu round a game. */
export { Heat } from './Heat.tsx';
