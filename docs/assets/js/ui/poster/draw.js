/** Draws a ranking as a picture for a chat. It is measured first, as its height follows its text. */

import { divider, fan, felt, MEDALS, medal } from "./ornaments.js";
import { box, Pen } from "./pen.js";

/**
 * @typedef {object} Row
 * @property {number | null} place Null while nobody is ahead for good.
 * @property {string[]} names
 * @property {string} figure
 * @property {string} detail
 *
 * @typedef {object} Poster
 * @property {string} club
 * @property {string} title
 * @property {string[]} facts
 * @property {string} unit Of the figures.
 * @property {string} tied Marks a shared place.
 * @property {Row[]} rows
 * @property {string[][]} notes Paragraphs, as their lines.
 * @property {string} signature
 *
 * @typedef {{height: number, draw: (top: number) => void}} Band
 * @import { Style } from "./pen.js"
 */

const WIDTH = 540;
const MIDDLE = WIDTH / 2;
const LEFT = 32;
const INNER = WIDTH - 2 * LEFT;
const PLACE_X = LEFT + 40;
const NAME_X = LEFT + 78;
const FIGURE_X = WIDTH - LEFT - 18;
const GAP = 14;
const WIDEST_DETAIL_BESIDE = 125;
const SHARPNESS = 2;
// Safari draws nothing on a larger canvas.
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;
const FAINT_INK = "#56615a";

/**
 * @param {Poster} poster
 * @returns {string} A PNG, as a `data:` address.
 */
export function drawPoster(poster) {
  const canvas = Object.assign(document.createElement("canvas"), { lang: "zh-Hans" });
  const pen = new Pen(canvas);
  const whole = stack([...head(pen, poster), ...ranking(pen, poster), ...foot(pen, poster)]);
  const height = Math.ceil(whole.height);
  const largest = Math.min(Math.sqrt(MOST_PIXELS / (WIDTH * height)), LONGEST_SIDE / height);
  const scale = Math.min(SHARPNESS, largest);
  canvas.width = WIDTH * scale;
  canvas.height = height * scale;
  pen.context.scale(scale, scale);
  felt(pen, WIDTH, height);
  whole.draw(0);
  const picture = canvas.toDataURL("image/png");
  // Safari is slow to free a canvas, and has room for only a few of this size.
  canvas.height = 0;
  return picture;
}

/** @returns {Band} */
const space = (height = GAP) => ({ height, draw() {} });

/**
 * @param {Band[]} bands
 * @returns {Band}
 */
function stack(bands) {
  return {
    height: bands.reduce((sum, { height }) => sum + height, 0),
    draw(top) {
      let y = top;
      for (const band of bands) {
        band.draw(y);
        y += band.height;
      }
    },
  };
}

/**
 * @param {string[]} parts
 * @param {string} mark
 */
const parted = (parts, mark) => parts.map((part, n) => (n < parts.length - 1 ? part + mark : part));

/**
 * @param {Pen} pen
 * @param {string[]} parts
 * @param {Style} style
 * @returns {Band}
 */
function centered(pen, parts, style) {
  const block = pen.fit(parts.filter(Boolean), style, INNER - GAP);
  return { height: block.height, draw: (top) => pen.block(block, MIDDLE, top, "center") };
}

/**
 * @param {Pen} pen
 * @param {Poster} poster
 * @returns {Band[]}
 */
function head(pen, { club, title, facts, unit }) {
  const muted = pen.theme("on-felt-muted");
  return [
    { height: 134, draw: (top) => fan(pen, MIDDLE, top + 38) },
    centered(pen, [club], { size: 22, color: pen.theme("on-felt"), bold: true, serif: true }),
    centered(pen, [title], { size: 40, color: pen.theme("gold"), bold: true, serif: true }),
    space(6),
    centered(pen, parted(facts, " · "), { size: 18, color: muted }),
    {
      height: 34,
      draw: (top) => pen.text(unit, { size: 15, color: muted }, FIGURE_X, top + 19, "right"),
    },
  ];
}

/**
 * Medalists get a card each, and the rest share one.
 * @param {Pen} pen
 * @param {Poster} poster
 * @returns {Band[]}
 */
function ranking(pen, { rows, tied }) {
  const places = rows.map(({ place }) => place);
  const isShared = (/** @type {Row} */ { place }) =>
    place !== null && places.indexOf(place) !== places.lastIndexOf(place);
  const winners = rows.filter((row) => hasMedal(row, rows));
  const others = rows.slice(winners.length);
  /** @param {Row} row */
  const mark = (row) => (isShared(row) ? tied : "");
  const cards = winners.flatMap((row) => [medalCard(pen, row, mark(row)), space(10)]);
  if (!others.length) return cards;
  const widest = (/** @type {"figure" | "detail"} */ key, /** @type {Style} */ style) =>
    Math.max(...others.map((row) => pen.width(row[key], style)));
  const { figure, detail } = styles(pen, 22);
  const columns = { figure: widest("figure", figure), detail: widest("detail", detail) };
  const lines = stack(others.map((row, n) => plainRow(pen, row, mark(row), columns, n > 0)));
  /** @param {number} top */
  const draw = (top) => {
    pen.lay(box(LEFT, top, INNER, lines.height + 8, 14), pen.theme("face"));
    lines.draw(top + 4);
  };
  return [...cards, { height: lines.height + 18, draw }];
}

/**
 * When all are level, nobody has one.
 * @param {Row} row
 * @param {Row[]} rows
 */
export const hasMedal = ({ place }, rows) =>
  place !== null && place <= MEDALS && rows.at(-1)?.place !== 1;

/**
 * @param {Pen} pen
 * @param {number} size Of the name.
 * @returns {Record<"name" | "figure" | "detail", Style>}
 */
function styles(pen, size) {
  const color = pen.theme("face-ink");
  return {
    name: { size, color, bold: true },
    figure: { size: size * 1.15, color, bold: true },
    detail: { size: 15, color: FAINT_INK },
  };
}

/**
 * A row's names with what stands under them, and its figure.
 * @param {Pen} pen
 * @param {Row} row
 * @param {{size: number, under: string[], right: number, least: number}} layout `right` is the
 *   room that is kept clear of names, and `least` the row's least height.
 * @returns {Band}
 */
function entry(pen, row, { size, under, right, least }) {
  const style = styles(pen, size);
  const room = FIGURE_X - right - GAP - NAME_X;
  const names = pen.fit(parted(row.names, " + "), style.name, room);
  const detail = pen.fit(parted(under.filter(Boolean), " · "), style.detail, room);
  const text = names.height + detail.height;
  const height = Math.max(least, text + size);
  const color = row.figure.startsWith("−") ? pen.theme("face-red") : style.figure.color;
  return {
    height,
    draw(top) {
      const y = top + (height - text) / 2;
      pen.block(names, NAME_X, y);
      pen.block(detail, NAME_X, y + names.height);
      pen.text(row.figure, { ...style.figure, color }, FIGURE_X, top + height / 2, "right");
    },
  };
}

/**
 * @param {Pen} pen
 * @param {Row} row
 * @param {string} mark
 * @returns {Band}
 */
function medalCard(pen, row, mark) {
  const first = row.place === 1;
  const size = first ? 30 : 26;
  const right = pen.width(row.figure, styles(pen, size).figure);
  const text = entry(pen, row, { size, under: [mark, row.detail], right, least: first ? 88 : 78 });
  const { height } = text;
  /** @param {number} top */
  const draw = (top) => {
    const gold = pen.theme("gold");
    const gilt = pen.gradient(
      ["#fff4cf", gold, "#fbe7ab"],
      [LEFT, top, LEFT + INNER, top + height],
    );
    pen.lay(box(LEFT, top, INNER, height, 14), first ? gilt : pen.theme("face"));
    medal(pen, row.place ?? 0, PLACE_X, top, height / 2 + 4);
    text.draw(top);
  };
  return { height, draw };
}

/**
 * @param {Pen} pen
 * @param {Row} row
 * @param {string} mark
 * @param {{figure: number, detail: number}} columns Their widths.
 * @param {boolean} ruled
 * @returns {Band}
 */
function plainRow(pen, row, mark, columns, ruled) {
  const beside = columns.detail > 0 && columns.detail <= WIDEST_DETAIL_BESIDE;
  const right = columns.figure + (beside ? columns.detail + GAP : 0);
  const text = entry(pen, row, { size: 22, under: beside ? [] : [row.detail], right, least: 52 });
  const faint = styles(pen, 22).detail;
  /** @param {number} top */
  const draw = (top) => {
    const middle = top + text.height / 2;
    if (ruled) pen.fill(box(LEFT + 16, top, INNER - 32, 1), "#0000001a");
    pen.text(
      String(row.place ?? "•"),
      { ...faint, size: 20, bold: true },
      PLACE_X,
      middle - (mark ? 7 : 0),
    );
    pen.text(mark, { ...faint, size: 12 }, PLACE_X, middle + 12);
    if (beside) pen.text(row.detail, faint, FIGURE_X - columns.figure - GAP, middle, "right");
    text.draw(top);
  };
  return { height: text.height, draw };
}

/**
 * @param {Pen} pen
 * @param {Poster} poster
 * @returns {Band[]}
 */
function foot(pen, { notes, signature }) {
  const style = { size: 16, color: pen.theme("on-felt-muted") };
  return [
    ...notes.flatMap((lines) => [space(10), ...lines.map((line) => centered(pen, [line], style))]),
    { height: 44, draw: (top) => divider(pen, MIDDLE, top + 26) },
    centered(pen, [signature], { size: 16, color: pen.theme("gold"), serif: true }),
    space(32),
  ];
}
