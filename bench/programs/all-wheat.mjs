export default function allWheat(view) {
  if (view.step === 'place') return { type: 'place', meeples: { wheat: view.options.meeples } };
  return { type: 'tribute', gifts: { elk: view.mine.hand } };
}
