/** What is wrong with the page as it is laid out now. `answer` selects what must be in sight. */
async ({ width, answer }) => {
  // Resize observers run after the first frame's callbacks.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".visually-hidden");
  const name = (element) =>
    `<${element.localName} class="${element.className}"> ${element.textContent.trim().slice(0, 30)}`;
  const boxOfText = (element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  // It is there for a moment after a tap, and cannot be seen.
  document.querySelector(".tap-shield")?.remove();
  const isOnTop = (element, x, y) => element.contains(document.elementFromPoint(x, y));

  if (document.documentElement.scrollWidth > width) {
    const beyond = (element) => boxOfText(element).right > width && shown(element);
    const culprit = all("body *").findLast(beyond) ?? document.body;
    faults.push(`sideways scroll: ${name(culprit)}`);
  }

  // A name is whole if it is inside every box around it, up to one that scrolls.
  for (const element of all("bdi, [data-seat] :is(b, strong), .button, .say-button").filter(
    shown,
  )) {
    const text = boxOfText(element);
    for (let box = element; box !== document.body; box = box.parentElement) {
      const { overflowX } = getComputedStyle(box);
      if (overflowX === "auto") break;
      if (overflowX === "visible" && !box.matches("button, .button, .panel, .felt")) continue;
      const { left, right } = box.getBoundingClientRect();
      if (text.width && (text.left < left - 1 || text.right > right + 1)) {
        faults.push(`cut: ${name(element)}`);
      }
    }
  }

  // The tabs scroll away behind the bar.
  const header = scrollY ? [] : all(".site-bar > :is(a, button), .site-tabs a").filter(shown);
  const boxes = header.map((element) => [element, boxOfText(element)]);
  for (const [element, box] of boxes) {
    const touches = ([other, { left, top, bottom }]) =>
      other !== element &&
      left >= box.left &&
      left < box.right + 6 &&
      top < box.bottom &&
      bottom > box.top;
    if (boxes.some(touches)) faults.push(`run together: ${name(element)}`);
  }

  const answers = answer ? all(answer).filter(shown) : [];
  if (answer && !answers.length) faults.push(`missing: ${answer}`);
  for (const element of answers) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const heights = [top + 2, (top + bottom) / 2, bottom - 2];
    if (!heights.every((y) => isOnTop(element, (left + right) / 2, y))) {
      faults.push(`covered: ${name(element)}`);
    }
  }
  return [...new Set(faults)];
};
