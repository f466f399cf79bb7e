// What tools/bundle.mjs fills in.
declare const PRECACHE: { url: string; revision: string | null; integrity: string }[];
