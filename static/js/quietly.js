/**
 * Where site data is blocked, even reading a property of the window may throw.
 * @template T
 * @param {() => T} attempt
 */
export function quietly(attempt) {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
