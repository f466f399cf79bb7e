// What tools/bundle.mjs fills in.
declare const PRECACHE: { url: string; revision: string | null; integrity: string }[];

// What boot.js offers interpreter.js, which is bundled apart.
declare const tableside: { startPython: typeof import("./python.js").startPython };
