/** The bar and menu round a game. */
export { Frame } from './Frame.tsx';
