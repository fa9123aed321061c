export { Home } from './Home.tsx';
export { HostButton } from './HostButton.tsx';
export { hostTable } from './tables.ts';
export { YourTables } from './YourTables.tsx';
