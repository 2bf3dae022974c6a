/** Finds the links that carry a sheet: `sheet/#s<version>.<data>.z`. */

/** @typedef {{fragment: string, version: number, data: string, whole: boolean}} Link */

export const VERSION = 1;
// Mail may break a long line. The closing ".z" shows that nothing was cut off.
const LINK = /(?:^|sheet\/[^\s#]{0,200})(#s(\d+)(?:\.([^ .:#]*)(\.z)?)?)/g;

/** @param {string} data */
export const fragmentOf = (data) => `#s${VERSION}.${data}.z`;

/**
 * Nothing if the text is a sheet's JSON, where a note may quote a link.
 * @param {string} text
 */
export const chatWords = (text) => (text.includes('"players"') ? "" : text);

/**
 * @param {string} text A fragment, or a chat's words with links among them.
 * @returns {Link[]}
 */
export function linksIn(text) {
  return [...text.matchAll(LINK)].map(([, fragment, version, data = "", end]) => ({
    fragment: fragment.replace(/\s/g, ""),
    version: Number(version),
    data: data.replace(/\s/g, ""),
    whole: Boolean(end),
  }));
}
