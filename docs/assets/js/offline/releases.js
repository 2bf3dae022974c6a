/** Which files make up a release, and which release each open tab is on. */

import { hasPythonFeatures } from "../python/support.js";
import { keepOnly, obtain, readNote, writeNote } from "./files.js";

/** @import { SiteFile } from "./files.js" */
/** @typedef {{site: SiteFile[], sound: SiteFile[], byPath: Map<string, SiteFile>}} Release */
/**
 * A release is named by the hash of its list.
 * @typedef {object} Usage
 * @property {string} [current]
 * @property {string} [previous]
 * @property {Record<string, string>} tabs The release of each tab that was open at an update.
 */

const PYTHON_FOLDER = "assets/python/";

/** @type {Map<string, Release>} */
const releases = new Map();
/** @type {Usage | undefined} */
let knownUsage;

/**
 * @param {string} id
 * @returns {SiteFile}
 */
export function listOf(id) {
  return { path: `assets/release-${id}.json`, hash: id, bytes: 0 };
}

/** @param {string} id */
export async function release(id) {
  const known = releases.get(id);
  if (known) return known;
  const list = await obtain(listOf(id));
  /** @type {{site: SiteFile[], sound: SiteFile[]}} */
  const { site, sound } = await list.json();
  const usable = site.filter(({ path }) => hasPythonFeatures() || !path.startsWith(PYTHON_FOLDER));
  const read = {
    site: usable,
    sound,
    byPath: new Map([...site, ...sound].map((f) => [f.path, f])),
  };
  releases.set(id, read);
  return read;
}

/** @returns {Promise<Usage>} */
async function usage() {
  const stored = knownUsage ?? (await readNote("usage"));
  // A switch of release may have come while the note was being read.
  knownUsage ??= stored;
  return knownUsage ?? { tabs: {} };
}

/**
 * @param {string} tab A client's id.
 * @returns {Promise<string | undefined>} Nothing for a tab opened since the last update.
 */
export async function releaseOfTab(tab) {
  return (await usage()).tabs[tab];
}

/** The previous release is always among these: a tab may have been opening during the update. */
export async function releasesInUse() {
  const { current, previous, tabs } = await usage();
  return [...new Set([current, previous, ...Object.values(tabs)])].filter((id) => id !== undefined);
}

/**
 * Makes `id` the release of new tabs, and leaves each open tab on the one that it has.
 * @param {string} id
 * @param {string[]} openTabs
 */
export async function switchTo(id, openTabs) {
  const { current, tabs } = await usage();
  if (current === id) return;
  const kept = current ? openTabs.map((tab) => [tab, tabs[tab] ?? current]) : [];
  knownUsage = { current: id, previous: current, tabs: Object.fromEntries(kept) };
  await writeNote("usage", knownUsage);
}

export async function deleteUnusedFiles() {
  const ids = await releasesInUse();
  const files = (await Promise.all(ids.map(release))).flatMap((r) => [...r.byPath.values()]);
  await keepOnly(new Set([...ids, ...files.map((file) => file.hash)]));
}
