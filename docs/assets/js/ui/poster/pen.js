/** Text and shapes on a canvas, in the site's colors and type. */

/**
 * @typedef {{size: number, color: string, bold?: boolean, serif?: boolean}} Style
 * @typedef {{lines: string[], style: Style, height: number}} Block
 */

const LEADING = 1.28;
const SMALLEST_SHARE = 0.8;
// A character with its accents, skin tone and whatever is joined to it.
const CHARACTER = /\p{RI}{2}|.(?:\p{M}|\p{EMod}|\u200d.)*/gsu;
// Chinese breaks anywhere but before punctuation; the rest breaks after a space or a hyphen.
const WORD = /(?:\p{sc=Han}\p{P}*|[^\s\p{sc=Han}-]+-*|.)\s*/gsu;

export class Pen {
  #theme = getComputedStyle(document.documentElement);

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @param {string} name A variable of base.css. */
  theme(name) {
    return this.#theme.getPropertyValue(`--${name}`).trim();
  }

  /** @param {Style} style */
  #take({ size, color, bold, serif }) {
    this.context.font = `${bold ? 700 : 400} ${size}px ${this.theme(serif ? "serif" : "sans")}`;
    this.context.fillStyle = color;
  }

  /**
   * @param {string} text
   * @param {Style} style
   */
  width(text, style) {
    this.#take(style);
    return this.context.measureText(text).width;
  }

  /**
   * Sets text on one line, a little smaller if need be, or else on several. Nothing is left out.
   * @param {string[]} parts Each is kept on one line if it fits on one.
   * @param {Style} wanted
   * @param {number} room
   * @returns {Block}
   */
  fit(parts, wanted, room) {
    const share = Math.min(1, (room - 1) / this.width(parts.join(""), wanted));
    const size = wanted.size * (share < SMALLEST_SHARE ? 0.9 : share);
    const style = { ...wanted, size };
    const fits = (/** @type {string} */ text) => this.width(text.trimEnd(), style) <= room;
    /** @param {RegExp} unit */
    const split = (unit) => (/** @type {string} */ text) =>
      fits(text) ? [text] : (text.match(unit) ?? []);
    /** @type {string[]} */
    const lines = [];
    for (const piece of parts.flatMap(split(WORD)).flatMap(split(CHARACTER))) {
      const last = lines.at(-1);
      if (last && fits(last + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
    return { lines, style, height: lines.length * size * LEADING };
  }

  /**
   * @param {Block} block
   * @param {number} x
   * @param {number} top
   * @param {CanvasTextAlign} align
   */
  block({ lines, style }, x, top, align = "left") {
    for (const [index, line] of lines.entries()) {
      this.text(line.trimEnd(), style, x, top + (index + 0.5) * style.size * LEADING, align);
    }
  }

  /**
   * @param {string} text
   * @param {Style} style
   * @param {number} x
   * @param {number} middle
   * @param {CanvasTextAlign} align
   */
  text(text, style, x, middle, align = "center") {
    this.#take(style);
    this.context.textAlign = align;
    // Browsers disagree about the "middle" baseline.
    this.context.fillText(text, x, middle + 0.36 * style.size);
  }

  /**
   * @param {Path2D} path
   * @param {string | CanvasGradient} paint
   */
  fill(path, paint) {
    this.context.fillStyle = paint;
    this.context.fill(path);
  }

  /**
   * @param {Path2D} path
   * @param {string} color
   */
  stroke(path, color, width = 1) {
    this.context.strokeStyle = color;
    this.context.lineWidth = width;
    this.context.stroke(path);
  }

  /**
   * Fills a shape that lies on the felt.
   * @param {Path2D} path
   * @param {string | CanvasGradient} paint
   */
  lay(path, paint) {
    this.context.save();
    Object.assign(this.context, { shadowColor: "#00000059", shadowBlur: 14, shadowOffsetY: 5 });
    this.fill(path, paint);
    this.context.restore();
  }

  /**
   * @param {string[]} colors Spread evenly from the first point to the second.
   * @param {[number, number, number, number]} line
   */
  gradient(colors, line) {
    const paint = this.context.createLinearGradient(...line);
    for (const [index, color] of colors.entries()) {
      paint.addColorStop(index / (colors.length - 1), color);
    }
    return paint;
  }

  /**
   * Draws around another origin.
   * @param {{x: number, y: number, degrees?: number, scale?: number}} origin
   * @param {() => void} draw
   */
  at({ x, y, degrees = 0, scale = 1 }, draw) {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate((degrees * Math.PI) / 180);
    this.context.scale(scale, scale);
    draw();
    this.context.restore();
  }
}

/**
 * A rectangle with round corners. Safari 15 has no `roundRect`.
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 */
export function box(x, y, width, height, radius = 0) {
  const path = new Path2D();
  path.moveTo(x + radius, y);
  path.arcTo(x + width, y, x + width, y + height, radius);
  path.arcTo(x + width, y + height, x, y + height, radius);
  path.arcTo(x, y + height, x, y, radius);
  path.arcTo(x, y, x + width, y, radius);
  path.closePath();
  return path;
}

/** @param {number} radius Around the origin. */
export const disc = (radius) => box(-radius, -radius, 2 * radius, 2 * radius, radius);
