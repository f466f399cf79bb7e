// Runs before the page's own scripts, and notes when things happen.
const painted = () =>
  new Promise((done) =>
    requestAnimationFrame(() => scheduler.postTask(() => done(performance.now()), { priority: "user-blocking" })),
  );

self.probe = {};
const { promise: lastSheetShown, resolve: show } = Promise.withResolvers();
probe.ready = new Promise((done) =>
  new MutationObserver(() => {
    const { dataset } = document.documentElement;
    if (dataset.boot === "last-sheet") show((probe.lastSheet ??= painted()));
    if ("ready" in dataset) done(performance.now());
  }).observe(document, { subtree: true, attributeFilter: ["data-boot", "data-ready"] }),
);

// Taps a roll as soon as the last sheet can be read. Times run from navigation.
async function firstTap() {
  await lastSheetShown;
  const before = localStorage["tableside:done"];
  const roll = document.querySelector("#screen button:enabled");
  roll?.click();
  if (!roll?.ariaBusy) throw failure("The first tap was not taken");
  const taken = await painted();
  await probe.ready;
  await pause(0);
  const answered = await painted();
  if (localStorage["tableside:done"] === before) throw failure("The first tap was not answered");
  return { taken, answered };
}
if (location.search === "?tap") probe.tapped = firstTap();

// Python's memory, caught as its WebAssembly starts.
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const instance = await instantiate(...args);
  probe.memory ??= instance.exports?.memory;
  if (instance.exports?.memory) performance.mark("instantiated");
  return instance;
};

// When each phase of start-up ended. main.py makes the marks that are not made here.
addEventListener("py:ready", () => performance.mark("interpreter"), true);
probe.phases = async () => {
  const mark = (name) => performance.getEntriesByName(name)[0].startTime;
  const big = performance.getEntriesByType("resource").filter(({ name }) => /\.(wasm|packed)$/.test(name));
  return [
    ["Downloads read", Math.max(...big.map((file) => file.responseEnd))],
    ["WebAssembly instantiated", mark("instantiated")],
    ["Interpreter up", mark("interpreter")],
    ["PyScript ready", mark("main")],
    ["Imports", mark("imported")],
    ["First draw, with the screen’s own imports", await probe.ready],
  ];
};

probe.go = (route) =>
  timed(() => {
    if (location.hash === route) return;
    location.hash = route;
    return new Promise((done) => addEventListener("hashchange", done, { once: true }));
  });

const failure = (what) =>
  new Error(`${what} at ${location.hash}, with ${localStorage.length} keys stored:\n${document.body.innerText}`);

// Milliseconds until what `act` changed is laid out, and until the end of the next frame.
async function timed(act) {
  const start = performance.now();
  await act();
  document.body.offsetHeight;
  const own = performance.now() - start;
  return { own, painted: (await painted()) - start };
}

// Taps the first match.
probe.tap = async ([selector, words]) => {
  const button = [...document.querySelectorAll(selector)].find((b) =>
    [b.textContent, b.ariaLabel].some((name) => name?.startsWith(words)),
  );
  if (!button) throw failure(`No “${words}” in ${selector}`);
  const state = () => localStorage["tableside:done"] + sessionStorage["tableside:place"];
  const before = state();
  const took = await timed(() => button.click());
  if (state() === before && !document.querySelector("dialog[open]")) {
    throw failure(`“${words}” did nothing`);
  }
  return took;
};

probe.tryAFight = async (game) => {
  const button = document.querySelector(`section.${game} header button`);
  const took = await timed(() => {
    button.click();
    return new Promise((done) => addEventListener("hashchange", done, { once: true }));
  });
  if (!document.querySelector(".combatant")) throw failure("No fight began");
  return took.own;
};

// Each handler that the front of the page offers, and a selector for its first button.
probe.offered = () => {
  const front = document.querySelector("dialog[open]") ? "dialog[open]" : "#screen";
  const buttons = [...document.querySelectorAll(`${front} button[data-do]:not([aria-disabled])`)];
  return [...new Set(buttons.map((button) => button.dataset.do))].map((name) => [
    name,
    `${front} button[data-do="${name}"]:not([aria-disabled])`,
  ]);
};
probe.press = (selector) => timed(() => document.querySelector(selector).click());

probe.timedTap = async (button) => {
  await new Promise((go) => setTimeout(go, 20 + Math.random() * 17)); // anywhere in a frame
  return probe.tap(button);
};

// When Python last had a slice of time between taps.
addEventListener("tableside:idle", () => (probe.worked = performance.now()), true);
const pause = (ms) => new Promise((go) => setTimeout(go, ms));
probe.atRest = async () => {
  do await pause(100);
  while (performance.now() - probe.worked < 100);
};
probe.atWork = () => new Promise((go) => addEventListener("tableside:idle", go, { once: true }));

// As timedTap, but it counts from when the tap was due, so any wait for a slice is in it.
probe.queuedTap = async (button) => {
  const wait = 10 + Math.floor(Math.random() * 30);
  const due = performance.now() + wait;
  await pause(wait);
  return performance.now() - due + (await probe.tap(button)).painted;
};

// The milliseconds from going to the table until its first figures are painted, and until its last.
probe.forecast = async () => {
  const start = performance.now();
  const shown = async (figures) => {
    while (!document.querySelector(figures)) await painted();
    return (await painted()) - start;
  };
  location.hash = "#/table";
  return [await shown("[data-fights]"), await shown("[data-fights='1000']")];
};
