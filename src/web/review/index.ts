export { MoveOption } from './MoveOption.tsx';
export { inPoints } from './points.ts';
export { useChart } from './useChart.ts';
