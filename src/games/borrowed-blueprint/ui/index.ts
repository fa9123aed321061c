export { box } from './box/box.tsx';
