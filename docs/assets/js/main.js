/** Starts the site: the router, the Python worker, and the tool of the page on show. */

import { onHouse } from "./house.js";
import { drawOffline, startOffline } from "./offline/signs.js";
import { Page, settingsOf } from "./page.js";
import { connect, startAfter } from "./python/client.js";
import { startRouter } from "./router.js";
import { stopSound } from "./sound.js";
import { drawTextSize, startTextSize } from "./text-size.js";
import { drawChosenGame, followChosenGame } from "./ui/chosen-game.js";
import { openClausesInPlace } from "./ui/clause.js";
import { toast, withdrawOffer } from "./ui/dialog.js";
import { watchMenu } from "./ui/menu.js";
import { ignoreSecondTap } from "./ui/once.js";
import { answerSpeechButtons } from "./ui/speech.js";
import { drawUsualRules } from "./ui/usual-rules.js";

/**
 * @typedef {object} Tool
 * @property {(root: HTMLElement, page: Page, carried?: unknown) => (() => unknown) | void} mount
 *   May return a clean-up function. On a change of language, what that returns is `carried`.
 * @property {(page: Page) => Promise<unknown>} [prepare] Fetches what it needs before Python.
 */

let page = currentPage();
/** @type {(() => unknown) | void} */
let unmount;

function currentPage() {
  const settings = settingsOf(document);
  if (!settings) throw new Error("This page has no settings");
  return new Page(settings);
}

async function show(translated = false) {
  const left = unmount?.();
  unmount = undefined;
  stopSound();
  withdrawOffer();
  const shown = currentPage();
  page = shown;
  drawChosenGame(shown);
  drawOffline();
  drawTextSize();
  drawUsualRules();
  if (!shown.settings.tool) return;
  /** @type {Promise<Tool>} */
  const script = import(`./tools/${shown.settings.tool}/index.js`);
  if (shown.settings.python) startAfter(script.then((tool) => tool.prepare?.(shown)));
  const tool = await script.catch((error) => {
    toast(shown.t("common.load_failed"));
    throw error;
  });
  const root = document.querySelector("[data-tool]") ?? document.getElementById("content");
  if (shown === page && root instanceof HTMLElement)
    unmount = tool.mount(root, shown, translated ? left : undefined);
}

/** @param {Event} event */
async function search(event) {
  if (!(event.target instanceof Element && event.target.closest("[data-open-search]"))) return;
  ignoreSecondTap();
  try {
    (await import("./search/dialog.js")).openSearch(page);
  } catch {
    toast(page.t("common.load_failed"));
  }
}

const { worker, manifest } = page.settings.app;
connect({ root: page.root, worker: new URL(worker, page.root), manifest });
openClausesInPlace(() => page);
answerSpeechButtons(() => page);
startRouter(page.root, show);
startTextSize();
document.addEventListener("click", search);
watchMenu();
followChosenGame(() => page);
onHouse(drawUsualRules);
show();
startOffline(page.root);
