/** One picture of an evening's result, to save or to share. */
export { PictureButton } from './PictureButton.tsx';
