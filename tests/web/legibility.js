// What a player couldn't read or reach on the felt, as a list of sentences.
() => {
  const SLACK = 1.5;
  const SMALLEST_TYPE = 10;
  const felt = document.querySelector("#felt");
  const faults = [];
  const shows = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest(".unseen");
  const spills = (box, frame) =>
    Math.max(frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom) > SLACK;
  const centre = (box) => [box.x + box.width / 2, box.y + box.height / 2];
  // A picker or a chooser covers the felt on purpose, and a picker scrolls.
  const isUnderPicker = (box) => document.elementFromPoint(...centre(box))?.closest(".offered, .chooser, .nudge");

  function inside(frame) {
    const { x, y } = frame.getBoundingClientRect();
    return new DOMRect(x + frame.clientLeft, y + frame.clientTop, frame.clientWidth, frame.clientHeight);
  }

  function isCut(element, box) {
    for (let frame = element; frame !== felt.parentElement; frame = frame.parentElement) {
      if (frame.matches(".among")) return false;
      if (getComputedStyle(frame).overflow !== "visible" && spills(box, inside(frame))) return true;
    }
    return spills(box, new DOMRect(0, 0, innerWidth, innerHeight));
  }

  function isReachable(element) {
    if (element.closest(".among")) element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const parts = [0.15, 0.5, 0.85];
    const hits = parts.flatMap((a) => parts.map((b) => document.elementFromPoint(x + a * width, y + b * height)));
    return hits.some((hit) => hit?.closest(".lit") === element);
  }

  const lines = [];
  const walker = document.createTreeWalker(felt, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    if (!data.trim() || !shows(element)) continue;
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size < SMALLEST_TYPE) faults.push(`"${data}" is in type of ${size} px`);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = new DOMRect(line.x, line.y + line.height * 0.15, line.width, line.height * 0.7);
      if (isCut(element, box)) faults.push(`"${data}" is cut off`);
      else if (!isUnderPicker(box) && !element.closest(".among")) lines.push({ data, element, box });
    }
    for (const { 0: word, index } of data.matchAll(/\w+/g)) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (range.getClientRects().length > 1) faults.push(`"${word}" is broken over two lines`);
    }
  }
  // A badge that holds only signs can cover words too.
  for (const element of felt.querySelectorAll(".badge:has(svg)")) {
    const box = element.getBoundingClientRect();
    if (!element.textContent && shows(element) && !isUnderPicker(box)) lines.push({ data: "a badge", element, box });
  }
  lines.forEach(({ data, box }, at) => {
    for (const { data: other, box: that } of lines.slice(0, at)) {
      const across = Math.min(box.right, that.right) - Math.max(box.left, that.left);
      const down = Math.min(box.bottom, that.bottom) - Math.max(box.top, that.top);
      if (across > SLACK && down > SLACK) faults.push(`"${data}" overlaps "${other}"`);
    }
  });

  // Labels let touches through, so they would lose every hit test.
  const solid = new CSSStyleSheet();
  solid.replaceSync("#felt :is(span, b, p) { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  for (const { data, element, box } of lines) {
    const card = document.elementFromPoint(...centre(box))?.closest("cw-card");
    if (card && !card.contains(element)) faults.push(`"${data}" is under a card`);
  }
  document.adoptedStyleSheets.pop();

  const picker = felt.querySelector(".offered[open]");
  for (const element of [...felt.querySelectorAll("cw-card, .lit, button")].filter(shows)) {
    const name = element.ariaLabel ?? element.textContent;
    const box = element.getBoundingClientRect();
    const isOffered = element.matches(".lit") && (picker ?? felt).contains(element);
    if (isCut(element.parentElement, box)) faults.push(`${name} is partly off the felt`);
    else if (isOffered && !isReachable(element) && (picker || !isUnderPicker(box))) faults.push(`${name} is covered`);
  }
  felt.querySelector(".among")?.scrollTo(0, 0);
  return [...new Set(faults)];
};
