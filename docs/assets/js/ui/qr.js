/** An address as a QR code. The library is large: import this only where a code is shown. */

import { html } from "lit-html";
import { encode } from "uqr";

const QUIET_ZONE = 4;

/**
 * @param {string} address
 * @param {{ecc?: "L" | "M", label?: string}} [options] The label is what a screen reader says.
 */
export function qrView(address, { ecc = "M", label = address } = {}) {
  const { data, size } = encode(address, { ecc, border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg viewBox="0 0 ${size} ${size}" role="img" aria-label=${label} shape-rendering="crispEdges" style="--modules: ${size}">
    <rect width=${size} height=${size} fill="#fff" /><path d=${squares.join("")} fill="#000" />
  </svg>`;
}
