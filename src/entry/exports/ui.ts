/** `paravent/ui`: what a game gives the app, and shared parts for its screens. It needs Vite. */
export {
  type Box,
  Button,
  type FinaleProps,
  type Lesson,
  type PlayProps,
  type Room,
  type RulesProps,
  type ScreenProps,
  SeatBadge,
  type SetupProps,
  useBeats,
} from '#ui';
