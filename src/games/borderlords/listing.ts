/** What the home page needs to know of the game before any of it is loaded. */
export const listing = { id: 'borderlords', title: 'Borderlords', players: { min: 2, max: 4 } };
