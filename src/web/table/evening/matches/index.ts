/** Every match that has finished at the table. */
export { MatchList } from './MatchList.tsx';
