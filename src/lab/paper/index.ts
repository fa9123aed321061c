/** The results of games that people played on paper, as they type or paste them. */
export { type Paper, paperTotals, readPaper, withPaper } from './paper.ts';
