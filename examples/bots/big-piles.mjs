// A Borderlords bot. Try it:
//   npx paravent simulate borderlords --bots examples/bots/big-piles.mjs,rush-three --games 1000

const TRIBES = ['elk', 'wolf', 'bear', 'beaver', 'fox'];

/** Gets its seat's view, and returns a move. Drawing all chance from `random` lets a seed reproduce its games. */
export default function bigPiles(view, _budget, random) {
  return view.step === 'place' ? place(view) : payTribute(view, random);
}

/** Each meeple goes where there are most cubes for each of ours, counting on one rival there. */
function place({ mat, options }) {
  const meeples = {};
  const promise = (resource) => mat[resource] / ((meeples[resource] ?? 0) + 2);
  for (let placed = 0; placed < options.meeples; placed++) {
    const [best] = Object.keys(mat).sort((a, b) => promise(b) - promise(a));
    meeples[best] = (meeples[best] ?? 0) + 1;
  }
  return { type: 'place', meeples };
}

/** Each pile goes to a tribe that favours it, or else to any. */
function payTribute({ mine, favours }, random) {
  const gifts = {};
  for (const [resource, cubes] of Object.entries(mine.hand)) {
    const tribe = TRIBES[favours.indexOf(resource)] ?? TRIBES[random.int(TRIBES.length)];
    if (cubes > 0) gifts[tribe] = { ...gifts[tribe], [resource]: cubes };
  }
  return { type: 'tribute', gifts };
}
