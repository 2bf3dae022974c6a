/** Lets a key's first hits be painted before the rest are drawn. */

const BETWEEN_FRAMES_MS = 30;

/**
 * @param {() => void} work
 * @returns {() => void} Calls it off.
 */
export function afterPaint(work) {
  let timer = 0;
  const frame = requestAnimationFrame(() => {
    timer = window.setTimeout(work, BETWEEN_FRAMES_MS);
  });
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}
