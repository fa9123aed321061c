/** What the page that sets homework shares with the homework's own table. */
export { ClosingField } from './ClosingField.tsx';
export { closingInWords, usualClosing } from './closing.ts';
