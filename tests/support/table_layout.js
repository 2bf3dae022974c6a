/** What is wrong with the practice table as it is laid out now. `whole` if it must not scroll. */
async (whole) => {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const meet = (one, other) => {
    const [a, b] = [box(one), box(other)];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  };
  const seen = (element) => element.checkVisibility({ visibilityProperty: true });

  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth || (whole && scrollHeight > clientHeight)) faults.push("scrolls");
  for (const part of all(".playing :is(.playing-card, .playing-player, .playing-sign, button)")) {
    const { left, right, bottom } = box(part);
    if (left < 0 || right > clientWidth || bottom > scrollHeight) faults.push("off the screen");
  }

  // A card's rank and suit lie within the strip that shows, and nothing lies over that.
  for (const card of all("[data-hand-card]")) {
    const code = card.dataset.handCard;
    card.scrollIntoView({ block: "nearest" });
    for (const mark of card.querySelectorAll(".playing-index > :is(b, svg)")) {
      const { left, right, top, bottom, height } = box(mark);
      const corners = [
        [left + 3, top + 2],
        [right - 3, bottom - 3],
      ];
      if (!corners.every(([x, y]) => card.contains(document.elementFromPoint(x, y)))) {
        faults.push(`covered: ${code}`);
      }
      if (height < 17) faults.push(`small: ${code}`);
    }
  }
  scrollTo(0, 0);

  const toBeat = all("[data-top] .playing-card").map(box);
  if (toBeat.some(({ left }, index) => index && left - toBeat[index - 1].left < 15)) {
    faults.push("the play to beat is squeezed");
  }
  const apart = ".playing-play, .playing-hand, .playing-buttons, .playing-sign, [data-line]";
  const parts = all(`${apart}, [data-due] > div`).filter(seen);
  const pairs = [
    ...parts.flatMap((one, index) => parts.slice(index + 1).map((other) => [one, other])),
    ...all("[data-note]").flatMap((note) =>
      parts.filter((part) => !part.matches(".playing-play")).map((part) => [note, part]),
    ),
  ];
  for (const [one, other] of pairs.filter((pair) => meet(...pair))) {
    faults.push(`${one.className} meets ${other.className}`);
  }
  return [...new Set(faults)];
};
