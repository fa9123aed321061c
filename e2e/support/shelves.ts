/** What a browser keeps in IndexedDB, on one shelf. The page must be on the app's origin. */
function onShelf(page, shelf, items) {
  return page.evaluate(
    async ([name, stocked]) => {
      const answer = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const opening = indexedDB.open(`paravent.${name}`);
      opening.onupgradeneeded = () => opening.result.createObjectStore(name);
      const database = await answer(opening);
      const store = database.transaction(name, 'readwrite').objectStore(name);
      for (const item of stocked) store.put(item, item.id);
      const all = await answer(store.getAll());
      database.close();
      return all;
    },
    [shelf, items],
  );
}

export const readShelf = (page, shelf) => onShelf(page, shelf, []);

/** `values` go in local storage. */
export async function stockShelves(page, shelves, values = {}) {
  await page.goto('./build.txt');
  await page.evaluate((stocked) => void Object.assign(localStorage, stocked), values);
  for (const [shelf, items] of Object.entries(shelves)) await onShelf(page, shelf, items);
}
