/** The felt, suits, cards and medals. Suits are paths, since a phone may draw ♥ as an emoji. */

import { box, disc } from "./pen.js";

/** @import { Pen } from "./pen.js" */

// Spade, heart, club and diamond, each 20 high around the origin.
const SUITS = [
  "M0-10C3-6 9-2.5 9 2.2a4.3 4.3 0 0 1-8 2.2C1.2 7 2 8.7 3.5 10h-7C-2 8.7-1.2 7-1 4.4a4.3 4.3 0 0 1-8-2.2C-9-2.5-3-6 0-10z",
  "M0 9.5C-4 4.5-9.5 1-9.5-4A4.9 4.9 0 0 1 0-5.6 4.9 4.9 0 0 1 9.5-4C9.5 1 4 4.5 0 9.5z",
  "M-2.9-2A4.5 4.5 0 1 1 2.9-2 4.5 4.5 0 1 1 1 4C1.2 7 2 8.7 3.5 10h-7C-2 8.7-1.2 7-1 4A4.5 4.5 0 1 1-2.9-2z",
  "M0-10Q3.5-4.5 8 0 3.5 4.5 0 10-3.5 4.5-8 0-3.5-4.5 0-10z",
];

/** Gold, silver and bronze: the shine, the body, the rim and the engraving. */
const METALS = [
  ["#fff3c2", "#e9b83f", "#b07f14", "#573a00"],
  ["#ffffff", "#c3cad1", "#87919b", "#333c44"],
  ["#fbdcbd", "#d18f55", "#985a26", "#4d2606"],
];
export const MEDALS = METALS.length;

/**
 * @param {Pen} pen
 * @param {number} index
 * @param {string} color
 * @param {Parameters<Pen["at"]>[0]} origin
 */
function suit(pen, index, color, origin) {
  pen.at(origin, () => pen.fill(new Path2D(SUITS[index % SUITS.length]), color));
}

/**
 * The cloth, lit from above, with a woven pattern and a gold frame.
 * @param {Pen} pen
 * @param {number} width
 * @param {number} height
 */
export function felt(pen, width, height) {
  const light = pen.context.createRadialGradient(width / 2, 70, 0, width / 2, 70, 0.75 * width);
  light.addColorStop(0, pen.theme("felt-light"));
  light.addColorStop(1, pen.theme("felt"));
  pen.fill(box(0, 0, width, height), light);
  const step = width / 10;
  for (let row = 0; row * step < 2 * height; row++) {
    for (let x = ((row % 2) * step) / 2, n = row; x <= width; x += step, n += 2) {
      suit(pen, n, "#0000000f", { x, y: (row * step) / 2, scale: 0.75 });
    }
  }
  const gold = pen.theme("gold");
  pen.stroke(box(10, 10, width - 20, height - 20, 18), gold, 2);
  pen.stroke(box(15, 15, width - 30, height - 30, 13), `${gold}66`, 0.75);
}

/**
 * Four aces, fanned.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} top
 */
export function fan(pen, x, top) {
  for (const index of SUITS.keys()) {
    const color = pen.theme(index % 2 ? "face-red" : "face-ink");
    pen.at({ x, y: top + 132, degrees: (index - 1.5) * 15 }, () => {
      pen.lay(box(-24, -132, 48, 68, 5), pen.theme("face"));
      pen.text("A", { size: 14, color, bold: true, serif: true }, -15, -121);
      suit(pen, index, color, { x: -15, y: -108, scale: 0.5 });
      if (index === SUITS.length - 1) suit(pen, index, color, { x: 4, y: -90, scale: 1.4 });
    });
  }
}

/**
 * A gold line, broken by the four suits.
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 */
export function divider(pen, x, y) {
  const gold = pen.theme("gold");
  for (const index of SUITS.keys()) {
    suit(pen, index, gold, { x: x + (index - 1.5) * 22, y, scale: 0.65 });
  }
  for (const degrees of [0, 180]) {
    pen.at({ x, y, degrees }, () => {
      pen.fill(box(54, -0.5, 130, 1), pen.gradient([gold, `${gold}00`], [54, 0, 184, 0]));
    });
  }
}

/**
 * A medal that hangs from the top of its row.
 * @param {Pen} pen
 * @param {number} place
 * @param {number} x
 * @param {number} top
 * @param {number} drop To its middle.
 */
export function medal(pen, place, x, top, drop) {
  const [shine, body, rim, color] = METALS[place - 1];
  pen.at({ x, y: top + drop }, () => {
    pen.fill(new Path2D(`M21 ${-drop}h-15L-8-14h15z`), "#8c161d");
    pen.fill(new Path2D(`M-21 ${-drop}h15L8-14h-15z`), pen.theme("face-red"));
    pen.fill(disc(23), rim);
    pen.fill(disc(21.5), pen.gradient([shine, body, body, rim], [-16, -18, 22, 26]));
    pen.stroke(disc(17), `${rim}b3`);
    pen.text(String(place), { size: 23, color, bold: true }, 0, 0);
  });
}
