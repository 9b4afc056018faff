/** Runs in the page. Every use of one store waits behind this write, until `window.release` is called. */
export async function holdStore(store) {
  const [{ name }] = await indexedDB.databases();
  const opening = indexedDB.open(name);
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const rows = opening.result.transaction(store, 'readwrite').objectStore(store);
  let held = true;
  window.release = () => (held = false);
  (function ask() {
    if (held) rows.count().onsuccess = ask;
  })();
}
