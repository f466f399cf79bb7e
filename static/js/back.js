// Back closes the dialog in front. Each dialog gets a spare history entry for that, which stays
// when it closes some other way: going back by script would race with the next link.
const here = () => ({ address: location.hash, depth: history.state?.depth ?? 0 });
const dialogs = () => document.querySelectorAll("dialog[open]").length;
let was = here();

export function guardDialogs() {
  for (let { depth } = here(); depth < dialogs(); was = here()) {
    history.scrollRestoration = "manual"; // of the entry underneath: closing must not scroll
    history.pushState({ depth: ++depth }, "");
    history.scrollRestoration = "auto";
  }
}

addEventListener("popstate", () => {
  const from = was;
  was = here();
  if (was.address !== from.address || was.depth === from.depth) return;
  if (was.depth > from.depth) history.forward();
  else if (dialogs() > was.depth) dispatchEvent(new Event("tableside:back"));
  else history.back();
});
