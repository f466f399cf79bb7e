// The parts of index.html that scripts rely on.

/**
 * @template {Element} E
 * @param {string} selector
 * @param {new () => E} kind
 */
export function element(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** @param {string} id */
export const region = (id) => element(`#${id}`, HTMLElement);

// Known only while the bundle first runs.
export const script = /** @type {HTMLScriptElement} */ (document.currentScript);
