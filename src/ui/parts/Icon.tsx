import { memo } from 'react';

const STROKES = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4.5 12.5l5 5 10-11',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  menu: 'M4 7h16M4 12h16M4 17h16',
  list: 'M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1',
  more: 'M4 12a1 1 0 102 0 1 1 0 10-2 0M11 12a1 1 0 102 0 1 1 0 10-2 0M18 12a1 1 0 102 0 1 1 0 10-2 0',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3',
  send: 'M4 12L20 4l-5 16-3-7zM12 13l8-9',
  rules: 'M12 7c-2-1.5-5-2-8-2v13c3 0 6 .5 8 2 2-1.5 5-2 8-2V5c-3 0-6 .5-8 2zv13',
  chat: 'M4 5h16v11h-9l-4 4v-4H4z',
  hint: 'M9 17c0-3-3-3.5-3-7.5a6 6 0 0112 0c0 4-3 4.5-3 7.5zM10 20.5h4',
  tv: 'M3 5h18v12H3zM8 20.5h8',
  play: 'M7 4.5l12 7.5-12 7.5z',
  pause: 'M8 5v14M16 5v14',
  sound: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9a4 4 0 010 6M18.5 6.5a7.5 7.5 0 010 11',
  bot: 'M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5',
  crown: 'M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z',
  shuffle: 'M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  picture: 'M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.1',
  die: 'M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8.5 3.5V7M15.5 3.5V7',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  flask: 'M9 4h6M10 4v6l-5.5 10h15L14 10V4M7.5 15h9',
  sliders: 'M4 7h8M17 7h3M14.5 4v6M4 17h3M12 17h8M9.5 14v6',
  globe: 'M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  link: 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11',
} as const;

export type IconName = keyof typeof STROKES;

/** Decoration: whatever it stands beside, or its button's label, says the same in words. */
export const Icon = memo(({ name }: { name: IconName }) => (
  <svg
    viewBox="0 0 24 24"
    width="1.25em"
    height="1.25em"
    aria-hidden="true"
    fill="none"
    stroke="currentColor"
    strokeWidth="2"
    strokeLinecap="round"
    strokeLinejoin="round"
    style={{ flex: 'none', verticalAlign: '-0.25em' }}
  >
    <path d={STROKES[name]} />
  </svg>
));
