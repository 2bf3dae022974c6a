/** A download link goes round the service worker, and fails in silence when there is no network. */

import { download } from "../../ui/download.js";

const PATIENCE_MS = 4000;

/** @param {HTMLElement} root */
export function mount(root) {
  for (const link of root.querySelectorAll("a")) {
    const notice = link.nextElementSibling;
    if (!notice?.matches("[data-no-download]")) continue;
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      notice.toggleAttribute("hidden", await hand(link.href));
    });
  }
}

/**
 * @param {string} href
 * @returns {Promise<boolean>} Whether the browser got the file to save.
 */
async function hand(href) {
  // In-app browsers can save only from a real address, so the host comes first.
  if (await hostHas(href)) {
    Object.assign(document.createElement("a"), { href, download: "" }).click();
    return true;
  }
  try {
    const response = await fetch(href);
    if (!response.ok) return false;
    const file = await response.blob();
    download(href.slice(href.lastIndexOf("/") + 1), file, file.type);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} href */
function hostHas(href) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  return fetch(href, { method: "HEAD", cache: "no-store", signal: patience.signal }).then(
    (response) => response.ok,
    () => false,
  );
}
