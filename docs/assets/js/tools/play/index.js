/** The practice table: the chosen game against three computer players. */

import { render } from "lit-html";
import { abandon, canRun, onStatus } from "../../python/client.js";
import { pythonStatus } from "../../ui/python-status.js";
import { openLink, watch } from "./dealer.js";
import { Hand } from "./hand.js";
import { Motion } from "./motion.js";
import { Session } from "./session.js";
import { tableView } from "./view.js";

/** @import { Page } from "../../page.js" */

const INSTEAD = { labels: "play", path: "start/" };

/**
 * @param {HTMLElement} root
 * @param {Page} page
 */
export function mount(root, page) {
  const session = new Session(page, draw);
  const hand = new Hand(session);
  const motion = new Motion(root);

  function draw() {
    const { table, selected, rules, round } = session;
    if (table) selected.hold(table.hand, `${rules} ${round.seed}`);
    motion.around(table, fit);
  }

  /** The styles give the hand its room, so a change of room takes a second drawing. */
  function fit() {
    render(canRun() ? tableView(session, hand) : pythonStatus(page, INSTEAD), root);
    const room = root.querySelector(".playing-hand");
    if (!room) return;
    const { clientWidth: width, clientHeight: height } = room;
    if (width === hand.room.width && height === hand.room.height) return;
    hand.room = { width, height };
    render(tableView(session, hand), root);
  }

  root.addEventListener("click", () => session.voice.unlock(), { capture: true });
  addEventListener("resize", fit);
  const subscriptions = [onStatus(draw), ...watch(session)];
  draw();
  if (canRun()) openLink(session, new URLSearchParams(location.search));
  return () => {
    session.stop();
    removeEventListener("resize", fit);
    for (const unsubscribe of subscriptions) unsubscribe();
    abandon();
  };
}
