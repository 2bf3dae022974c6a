/** Points the Rules tab, menu entry and door at the chosen game, and offers a rules page's own. */

import { chooseGame, gameOfTab, listingOf, onShown } from "../game.js";

/** @import { Page } from "../page.js" */

/** @param {Page} page */
export function drawChosenGame(page) {
  const { rules } = gameOfTab();
  for (const link of document.querySelectorAll("[data-rules-link]")) {
    link.setAttribute("href", page.url(listingOf(rules)?.page ?? ""));
    const name = link.getAttribute(`data-${rules}`);
    if (name) link.lastChild?.replaceWith(name);
  }
  const offer = document.querySelector("[data-game-offer]");
  offer?.toggleAttribute("hidden", offer.getAttribute("data-game-offer") === rules);
}

/** @param {() => Page} page */
export function followChosenGame(page) {
  onShown(() => drawChosenGame(page()));
  document.addEventListener("click", ({ target }) => {
    const offer = target instanceof Element && target.closest("[data-game-offer] button");
    if (!(offer instanceof HTMLButtonElement)) return;
    chooseGame({ rules: offer.value });
  });
}
