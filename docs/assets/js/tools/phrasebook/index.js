/** Filters and stars the entries of the phrasebook or the glossary, which are already on the page. */

import { favourites } from "../../favourites.js";
import { afterPaint } from "../../search/later.js";
import { openDialog } from "../../ui/dialog.js";
import { Controls } from "./filter.js";
import { Hits } from "./hits.js";
import { Stars } from "./stars.js";

/** @import { Page } from "../../page.js" */

/** @param {HTMLElement} element */
function readEntry(element) {
  const { entry = "", kind = "" } = element.dataset;
  return {
    element,
    clip: entry,
    group: element.closest("section")?.dataset.group,
    kinds: kind.split(" "),
  };
}

/**
 * Opens an occasion's meaning over the list, so that the reader keeps their place.
 * @param {Page} page
 * @param {Event} event
 */
function explainOccasion(page, event) {
  const link = event.target instanceof Element ? event.target.closest(".say-when") : null;
  const meaning = link && document.querySelector(`${link.getAttribute("href")} p`);
  if (!link || !meaning) return;
  event.preventDefault();
  openDialog(page, link.textContent ?? "", meaning.cloneNode(true));
}

/**
 * @param {HTMLElement} root
 * @param {Page} page
 */
export function mount(root, page) {
  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
  /** @param {string} selector */
  const one = (selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  const form = /** @type {HTMLFormElement} */ (one("form"));
  const controls = new Controls(form);
  const entries = all("[data-search]").map(readEntry);
  const sections = all("section");
  const starring = new Stars(root, page, draw);
  const hits = new Hits(page, one(".book-status"));
  let stopSaving = () => {};

  function draw() {
    const { text, group, kind, starred } = controls.read();
    const stars = favourites.read();
    for (const entry of entries) {
      const hasStar = stars.includes(entry.clip);
      const inGroup = !group || entry.group === group;
      const ofKind = !kind || entry.kinds.includes(kind);
      entry.element.toggleAttribute("hidden", !(inGroup && ofKind && (hasStar || !starred)));
    }
    const found = hits.show(text, Boolean(group || kind || starred));
    for (const section of sections) {
      const empty = found !== null || !section.querySelector(".say:not([hidden])");
      section.toggleAttribute("hidden", empty);
    }
    const shown = found ?? entries.filter(({ element }) => !element.hidden).length;
    const noStars = starred && !entries.some(({ clip }) => stars.includes(clip));
    const status = shown ? "shown" : noStars ? "no_favourites" : "nothing";
    one("[data-status]").textContent = page.t(`phrasebook.${status}`, {
      shown,
      total: entries.length,
    });
    one(".book-status").classList.toggle("book-empty", !shown);
    const filtered = Boolean(text || group || kind || starred);
    one(".book-status").classList.toggle("visually-hidden", !filtered);
    one("[data-clear]").hidden = !filtered;
    one("[data-starred-sound]").hidden = !starred || noStars;
  }

  function refilter() {
    // Left in the address, an earlier link to one entry would overrule this filter.
    if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
    stopSaving();
    stopSaving = afterPaint(() => controls.save());
    starring.forgetRemoved();
    draw();
    root.scrollIntoView();
  }

  function showLinkedEntry() {
    const target = document.getElementById(location.hash.slice(1));
    if (!target) return;
    if (target.closest("[hidden]")) {
      controls.load(new URLSearchParams());
      controls.save();
      draw();
    }
    target.scrollIntoView();
  }

  form.addEventListener("input", (event) => {
    // Android composes English too, so keep up; but a half-spelt character must not empty the list.
    const composing = event instanceof InputEvent && event.isComposing;
    if (!composing || hits.wouldShow(controls.text.value)) refilter();
  });
  form.addEventListener("compositionend", refilter);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    controls.text.blur();
  });
  root.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.matches("[data-favourite]")) {
      starring.toggle(button, controls.read().starred);
    } else if (button?.matches("[data-slowly]")) {
      button.setAttribute("aria-pressed", `${root.toggleAttribute("data-all-slow")}`);
    } else if (button?.matches("[data-starred]")) {
      controls.setStarred(!controls.read().starred);
      refilter();
    } else if (button?.matches("[data-clear]")) {
      controls.load(new URLSearchParams());
      refilter();
    }
  });

  root.addEventListener("click", (event) => explainOccasion(page, event));

  controls.load(new URLSearchParams(location.search));
  starring.draw();
  if (location.search && !location.hash) root.scrollIntoView();
  else if (location.search) showLinkedEntry();
  addEventListener("hashchange", showLinkedEntry);
  const unsubscribe = favourites.subscribe(() => starring.draw());
  return () => {
    removeEventListener("hashchange", showLinkedEntry);
    stopSaving();
    unsubscribe();
  };
}
