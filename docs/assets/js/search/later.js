/** Lets a key's first hits be painted before the rest are drawn. */

const BETWEEN_FRAMES_MS = 30;

/**
 * @param {() => void} work
 * @param {number} [pause] In milliseconds.
 * @returns {() => void} Calls it off.
 */
export function afterPaint(work, pause = BETWEEN_FRAMES_MS) {
  let timer = 0;
  const frame = requestAnimationFrame(() => {
    timer = window.setTimeout(work, pause);
  });
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}
