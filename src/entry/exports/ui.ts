/** `paravent/ui`: what a game gives the app, and shared parts for its screens. It needs Vite. */
export {
  type Box,
  Button,
  type FinaleProps,
  HasAids,
  type Lesson,
  type PlayProps,
  type Room,
  type RulesProps,
  type ScreenProps,
  SeatBadge,
  type SetupProps,
  type Slide,
  type TileProps,
  useBeats,
} from '#ui';
