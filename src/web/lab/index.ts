export { Progress } from './Progress.tsx';
export { useRun } from './useRun.ts';
