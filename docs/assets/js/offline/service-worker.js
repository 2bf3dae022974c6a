/** Saves one release whole, and answers the site's requests from it. Built as `sw.js`. */

import { createPartialResponse } from "workbox-range-requests/createPartialResponse.js";
import { causeOf, obtain, ROOT, readNote, saveAll, savedHashes, writeNote } from "./files.js";
import {
  deleteUnusedFiles,
  listOf,
  release,
  releaseOfTab,
  releasesInUse,
  switchTo,
} from "./releases.js";

/** @import { Cause } from "./files.js" */
/** @typedef {"site" | "sound"} Part */
/**
 * @typedef {{type: "progress", part: Part | "update" | "starred", progress: number}
 *   | {type: "failed", part: Part | "update" | "starred", cause: Cause}
 *   | {type: "saved", part: Part | "starred"}
 *   | {type: "release", outdated: boolean}} Report
 */
/** @typedef {{RELEASE: string, CALL_CLIPS: Record<string, string[]>}} Built */

const worker = /** @type {ServiceWorkerGlobalScope & Built} */ (/** @type {unknown} */ (self));
// The build writes these ahead of the script, so each release is a new worker to the browser.
const { RELEASE, CALL_CLIPS } = worker;
const channel = new BroadcastChannel(`guandan ${ROOT}`);
/** @type {Partial<Record<Part, Promise<void>>>} */
const mending = {};
// One list after another, so that the last report is about the last list.
let savingStarred = Promise.resolve();

/** @param {Report} report */
const tell = (report) => channel.postMessage(report);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(checkUp(event)));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  // Whatever goes wrong with storage, the site must still work online.
  const saved = answer(event).catch(() => undefined);
  event.respondWith(saved.then((response) => response ?? fetch(event.request)));
});

/** Fails unless every file is saved, which leaves the release before in charge. */
async function install() {
  const part = worker.registration.active ? "update" : "site";
  try {
    const { site, sound } = await release(RELEASE);
    const files = part === "update" && (await readNote("sound")) ? [...site, ...sound] : site;
    await saveAll(files, (progress) => tell({ type: "progress", part, progress }));
  } catch (error) {
    tell({ type: "failed", part, cause: causeOf(error) });
    throw error;
  }
  worker.skipWaiting();
}

async function activate() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = windows.filter((tab) => tab.url.startsWith(ROOT)).map((tab) => tab.id);
  await switchTo(RELEASE, tabs);
  await worker.clients.claim();
  // A newer worker may be saving files that no release in use lists yet.
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await deleteUnusedFiles();
}

/** @param {FetchEvent} event */
async function answer({ request, clientId }) {
  const url = new URL(request.url);
  const path = decodeURI((url.origin + url.pathname).slice(ROOT.length));
  if (request.mode === "navigate") {
    const { byPath } = await release(RELEASE);
    if (byPath.has(`${path}/`))
      return Response.redirect(`${url.origin}${url.pathname}/${url.search}`);
    const page = byPath.get(path.replace(/(^|\/)index\.html$/, "$1"));
    return page && obtain(page);
  }
  // Python's worker is no tab, but the names of its files belong to one release or are unchanged.
  for (const id of [(await releaseOfTab(clientId)) ?? RELEASE, ...(await releasesInUse())]) {
    const file = (await release(id)).byPath.get(path);
    if (!file) continue;
    const response = await obtain(file);
    const range = request.headers.get("Range");
    if (!range) return response;
    // HTTP lets a range run past the end of the file, but Workbox refuses it.
    const Range = range.replace(/(\d+)-(\d+)$/, (whole, first, last) =>
      Number(last) < file.bytes ? whole : `${first}-`,
    );
    return createPartialResponse(new Request(url, { headers: { Range } }), response);
  }
}

/**
 * Tells a tab how things stand, and saves whatever is wanted but missing.
 * @param {ExtendableMessageEvent} event `data.sound` asks for sound, from now on.
 *   `data.starred` names the favorites, whose clips are saved in any case.
 */
async function checkUp({ data, source }) {
  if (source instanceof Client) {
    const outdated = ((await releaseOfTab(source.id)) ?? RELEASE) !== RELEASE;
    source.postMessage({ type: "release", outdated });
  }
  if (data.starred) savingStarred = savingStarred.then(() => saveStarred(data.starred));
  await Promise.all([mendOnce("site"), savingStarred]);
  try {
    if (data.sound) await writeNote("sound", true);
    if (await readNote("sound")) await mendOnce("sound");
  } catch (error) {
    tell({ type: "failed", part: "sound", cause: causeOf(error) });
  }
}

/** @param {string[]} starred Clips such as "p22", which are saved in each language, and calls. */
async function saveStarred(starred) {
  const clips = starred.flatMap((name) => CALL_CLIPS[name] ?? name);
  const part = "starred";
  try {
    const { sound } = await release(RELEASE);
    const files = sound.filter(({ path }) => clips.some((clip) => path.endsWith(`/${clip}.mp3`)));
    await saveAll(files, (progress) => tell({ type: "progress", part, progress }));
    tell({ type: "saved", part });
  } catch (error) {
    tell({ type: "failed", part, cause: causeOf(error) });
  }
}

/** @param {Part} part */
function mendOnce(part) {
  mending[part] ??= mend(part).finally(() => delete mending[part]);
  return mending[part];
}

/** @param {Part} part */
async function mend(part) {
  try {
    const saved = await savedHashes();
    // The list may be in memory although the browser has cleared the cache.
    const files = [listOf(RELEASE), ...(await release(RELEASE))[part]];
    if (files.some((file) => !saved.has(file.hash))) {
      await saveAll(files, (progress) => tell({ type: "progress", part, progress }));
    }
    tell({ type: "saved", part });
  } catch (error) {
    tell({ type: "failed", part, cause: causeOf(error) });
  }
}
