/** What a table has for an owner who reads along. */
export { Desk, hasDesk } from './Desk.tsx';
export { MuteButton } from './MuteButton.tsx';
export { ReportButton } from './ReportButton.tsx';
