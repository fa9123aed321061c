/** `paravent/ui`: what a game gives the app, and shared parts for its screens. It needs Vite. */
export { Button } from '../../ui/parts/Button.tsx';
export { SeatBadge } from '../../ui/parts/SeatBadge.tsx';
export { useBeats } from '../../ui/parts/useBeats.ts';
export type { Box, FinaleProps, Lesson, PlayProps, Room, RulesProps, ScreenProps, SetupProps } from '../../ui/room.ts';
