// What browsers have that TypeScript's library leaves out.
interface Navigator {
  /** Safari's: whether this is the Home Screen app. */
  readonly standalone?: boolean;
}

declare namespace WebAssembly {
  let Suspending: unknown;
}
