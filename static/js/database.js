// PyScript opens IndexedDB as it starts, for packages and folders that Tableside does not have,
// and stops if the browser refuses. So it is given an empty database that cannot fail.

/** @param {unknown} result */
function answer(result) {
  /** @type {{ result: unknown, onsuccess?: (event: object) => void }} */
  const request = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
}

const store = { getAllKeys: () => answer([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };
Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) }, configurable: true });
