/** `npm run screenshots`: takes the manual's pictures from real games. */

import { test } from '../support/fixtures.ts';
import { tourBlueprints, tourBorderlords, tourBorrowedBlueprint } from '../support/games/tours.ts';

const TOURS = {
  blueprints: tourBlueprints,
  borderlords: tourBorderlords,
  'borrowed-blueprint': tourBorrowedBlueprint,
};

/** Each picture is a row of screens, named by their game and their stop on its tour. */
const PICTURES = {
  paravent: [
    'blueprints turn-preview',
    'borderlords turn-tribute',
    'borrowed-blueprint turn-directing',
    'borderlords finale',
  ],
  blueprints: ['blueprints turn-preview', 'blueprints stage'],
  borderlords: ['borderlords turn-placing', 'borderlords stage-placing'],
  'borrowed-blueprint': ['borrowed-blueprint turn-building', 'borrowed-blueprint stage-check'],
};

const FRAMES = `
  body { margin: 0 }
  main { display: flex; gap: 28px; width: max-content; padding: 32px; background: #eadfca }
  img { height: 560px; border: 8px solid #29211b; border-radius: 24px; box-shadow: 0 10px 22px -8px #29211b }`;

test("the manual's pictures", async ({ server, device }) => {
  const screens = new Map();
  for (const [game, tour] of Object.entries(TOURS)) {
    async function look(stop, page) {
      const name = `${game} ${stop}`;
      if (Object.values(PICTURES).flat().includes(name)) screens.set(name, await page.screenshot());
    }
    // Without a wake lock, a notice that the screen may dim would cover the game.
    const page = await device('phone', {
      deviceScaleFactor: 2,
      baseURL: server.trustedUrl,
      serviceWorkers: 'block',
      permissions: ['screen-wake-lock'],
    });
    const tv = await device('tv');
    await tour({ server, page, tv, look, names: ['North', 'East', 'South', 'West'], talk: 'spoken' });
  }

  const easel = await device('tv');
  for (const [picture, names] of Object.entries(PICTURES)) {
    const images = names.map((name) => `<img src="data:image/png;base64,${screens.get(name).toString('base64')}">`);
    await easel.setContent(`<style>${FRAMES}</style><main>${images.join('')}</main>`);
    await easel.locator('main').screenshot({ path: `docs/images/${picture}.jpg`, quality: 88 });
  }
});
