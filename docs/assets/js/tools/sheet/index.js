/** The score sheet: a whole evening's rounds, saved at each tap. */

import { render } from "lit-html";
import { onHouse } from "../../house.js";
import { abandon, canRun, onStatus } from "../../python/client.js";
import { Desk } from "./desk.js";
import { onOtherTab, readLibrary, storageTrouble } from "./library.js";
import { followLink, useLink } from "./links.js";
import { reopenStandings } from "./night/index.js";
import { readOnlyView } from "./read-only.js";
import { Offer } from "./share/offer.js";
import { deskView } from "./view.js";

/** @import { Page } from "../../page.js" */

/** @param {BeforeUnloadEvent} event */
function guardUnsaved(event) {
  if (storageTrouble().unsaved && readLibrary().sheets.length) event.preventDefault();
}

/**
 * @param {HTMLElement} root
 * @param {Page} page
 */
export function mount(root, page) {
  const link = new URLSearchParams(location.search);
  followLink(page, link);
  /** @type {Desk} */
  const desk = new Desk(page, () => {
    if (!root.isConnected) return;
    desk.announce();
    render(canRun() ? (offer.view() ?? deskView(desk)) : readOnlyView(desk), root);
  });
  const offer = new Offer(desk);
  if (canRun()) offer.follow();
  desk.refresh();
  if (canRun()) useLink(desk, link);
  if (canRun()) reopenStandings(desk);

  // Left in place on other pages, since unsaved rounds last as long as the tab.
  addEventListener("beforeunload", guardUnsaved);
  // A frozen tab misses storage events.
  document.addEventListener("visibilitychange", desk.refresh);
  addEventListener("hashchange", offer.follow);
  const stops = [onStatus(desk.refresh), onOtherTab(desk.refresh), onHouse(desk.refresh)];
  return () => {
    document.removeEventListener("visibilitychange", desk.refresh);
    removeEventListener("hashchange", offer.follow);
    for (const stop of stops) stop();
    abandon();
  };
}
