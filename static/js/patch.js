// Puts Python's HTML on the page, keeping focus and scroll.
import { Idiomorph } from "idiomorph";
import { guardDialogs } from "./back.js";

const options = {
  morphStyle: "innerHTML",
  callbacks: { beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh) },
};
let route;
let layout;
let followed;
let result;
let revisited = false;

export function patch(id, html) {
  const region = document.getElementById(id);
  const heading = region.querySelector("h2")?.textContent;
  if (id === "toast" || (id === "screen" && route !== location.hash)) {
    const focused = region.contains(document.activeElement) && document.activeElement.getAttribute("href");
    region.innerHTML = html;
    if (focused) region.querySelector(`[href="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  } else {
    Idiomorph.morph(region, html, options);
  }
  if (!(region instanceof HTMLDialogElement)) return;
  const title = region.querySelector("h2");
  if (!title) return region.close();
  region.ariaLabel = title.textContent;
  if (!region.open) region.showModal();
  else if (heading !== title.textContent || !region.contains(document.activeElement)) title.focus();
}

// After a redraw: a new screen starts at its top, and whatever asks to be followed comes into view.
export function settle(title) {
  if (document.title !== title) document.title = title;
  const now = document.getElementById("screen").firstElementChild?.className;
  const moved = route !== undefined && (revisited || route !== location.hash || layout !== now);
  if (moved) scrollTo(0, 0);
  revealResult(moved);
  const target = document.querySelector("[data-follow]");
  // What the address names is shown on arrival, and not each time that a search brings it back.
  const linked = location.hash.endsWith(`/${target?.id}`);
  if (target && (moved || (linked ? route === undefined : target.id !== followed))) {
    requestAnimationFrame(() => target.scrollIntoView({ block: target.dataset.follow }));
  }
  [route, layout, followed, revisited] = [location.hash, now, target?.id, false];
  guardDialogs();
}

// The browser does nothing with a link to the address that it is already at.
addEventListener("click", (event) => {
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (elsewhere || event.target.closest("a")?.getAttribute("href") !== location.hash) return;
  event.preventDefault();
  revisited = true;
  dispatchEvent(new Event("tableside:revisit"));
});

// A new result is always in view where the dock rides along. In a short window it does not.
function revealResult(moved) {
  const dock = document.querySelector(".dock");
  const shown = dock?.querySelector(".result")?.textContent;
  if (shown && shown !== result && !moved && route !== undefined) {
    requestAnimationFrame(() => getComputedStyle(dock).position === "static" && dock.scrollIntoView({ block: "nearest" }));
  }
  result = shown;
}

// Safari lays its keyboard over the page. Dialogs size themselves to what is left.
visualViewport?.addEventListener("resize", () => {
  const { height, scale } = visualViewport;
  document.documentElement.style.setProperty("--visible", `${height * scale}px`);
  if (document.activeElement.matches("input, textarea")) document.activeElement.scrollIntoView({ block: "nearest" });
});
