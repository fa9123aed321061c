export { namesIn } from './names.ts';
export { IDLE, Position } from './Position.tsx';
export { againstLevels, outcomeOf } from './standings.ts';
