/** What the home page needs to know of the game before any of it is loaded. */
export const listing = {
  id: 'borrowed-blueprint',
  title: 'Borrowed Blueprint',
  players: { min: 2, max: 40 },
  needsPresence: true,
};
