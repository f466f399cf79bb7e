// Puts Python's HTML on the page, keeping focus and scroll.
import { Idiomorph } from "idiomorph";
import { guardDialogs } from "./back.js";
import { region } from "./elements.js";
import { feel } from "./feel.js";

const PADDING = 20; // px at the foot of a dialog's body, in which there is nothing to see
const SHORT = matchMedia("(max-height: 30em)");
/** @type {Parameters<typeof Idiomorph.morph>[2]} */
const options = {
  morphStyle: "innerHTML",
  callbacks: { beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh) },
};
/** @type {string | undefined} */
let route;
/** @type {string | undefined} */
let layout;
/** @type {string | undefined} */
let followed;
/** @type {string | undefined} */
let result;
let revisited = false;

/** @param {string} id @param {string} html */
export function patch(id, html) {
  const place = region(id);
  const heading = place.querySelector("h2")?.textContent;
  if (id === "toast" || (id === "screen" && route !== location.hash)) {
    const focused = place.contains(document.activeElement) && document.activeElement?.getAttribute("href");
    place.innerHTML = html;
    const link = focused && place.querySelector(`[href="${CSS.escape(focused)}"]`);
    if (link instanceof HTMLElement) link.focus({ preventScroll: true });
  } else {
    Idiomorph.morph(place, html, options);
  }
  if (!(place instanceof HTMLDialogElement)) return;
  const title = place.querySelector("h2");
  if (!title) return place.close();
  place.ariaLabel = title.textContent;
  if (!place.open) place.showModal();
  else if (heading !== title.textContent || !place.contains(document.activeElement)) title.focus();
  requestAnimationFrame(markMore);
}

// A dialog says when there is more below.
function markMore() {
  for (const body of document.querySelectorAll("dialog[open] .body")) {
    const below = body.scrollHeight - body.clientHeight - body.scrollTop;
    body.closest("dialog")?.toggleAttribute("data-more", below > PADDING);
  }
}
for (const kind of ["scroll", "toggle", "resize"]) addEventListener(kind, markMore, true);

/**
 * After a redraw: a new screen starts at its top, and whatever asks to be followed comes into view.
 * @param {string} title
 */
export function settle(title) {
  if (document.title !== title) document.title = title;
  const now = region("screen").firstElementChild?.className;
  const moved = route !== undefined && (revisited || route !== location.hash || layout !== now);
  if (moved) scrollTo(0, 0);
  revealResult(moved);
  feel(moved);
  const target = document.querySelector("[data-follow]");
  // What the address names is shown on arrival, and not each time that a search brings it back.
  const linked = location.hash.endsWith(`/${target?.id}`);
  if (target && (moved || (linked ? route === undefined : target.id !== followed))) {
    const block = /** @type {ScrollLogicalPosition} */ (target.getAttribute("data-follow"));
    requestAnimationFrame(() => target.scrollIntoView({ block }));
  }
  [route, layout, followed, revisited] = [location.hash, now, target?.id, false];
  guardDialogs();
}

// The browser does nothing with a link to the address that it is already at.
addEventListener("click", (event) => {
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (elsewhere || link?.getAttribute("href") !== location.hash) return;
  event.preventDefault();
  revisited = true;
  dispatchEvent(new Event("tableside:revisit"));
});

/**
 * A new result is always in view where the dock rides along. In a short window it does not.
 * @param {boolean} moved
 */
function revealResult(moved) {
  const dock = document.querySelector(".last-roll");
  const shown = dock?.querySelector(".result, .attack")?.textContent;
  if (shown && shown !== result && !moved && route !== undefined) {
    requestAnimationFrame(() => SHORT.matches && dock.scrollIntoView({ block: "nearest" }));
  }
  result = shown;
}

// Safari lays its keyboard over the page. Dialogs size themselves to what is left.
const viewport = window.visualViewport;
viewport?.addEventListener("resize", () => {
  const { height, scale } = viewport;
  // On the root, this would restyle the whole page. While the page is still arriving, there is no dialog.
  for (const dialog of document.querySelectorAll("dialog")) dialog.style.setProperty("--visible", `${height * scale}px`);
  markMore();
  if (document.activeElement?.matches("input, textarea")) document.activeElement.scrollIntoView({ block: "nearest" });
});
