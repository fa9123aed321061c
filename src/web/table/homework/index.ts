/** A homework's table, where it is not simply a pupil's match. */
export { Homework } from './Homework.tsx';
export { HomeworkNote } from './HomeworkNote.tsx';
export { NextPupil } from './NextPupil.tsx';
