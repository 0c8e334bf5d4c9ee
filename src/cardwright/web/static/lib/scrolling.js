// Phones hide their scroll bars, so every dialog, and anything of class "scrolls", is marked with where more lies.

const SCROLLERS = "dialog, .scrolls";
const SLACK_PX = 4;

/** Which way there is more to see: onward if there is any, and back from the very end. @param {Element} box */
function moreIn(box) {
  const [below, beside] = [box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth];
  if (below > SLACK_PX) return below - box.scrollTop > SLACK_PX ? "down" : "up";
  if (beside > SLACK_PX) return beside - box.scrollLeft > SLACK_PX ? "right" : "left";
  return undefined;
}

/** @param {Element} box */
function mark(box) {
  const more = moreIn(box);
  if (more) box.setAttribute("data-more", more);
  else box.removeAttribute("data-more");
}

let frame = 0;

/** Mark them all before the next frame is painted. */
export function markScrollers() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => document.querySelectorAll(SCROLLERS).forEach(mark));
}

addEventListener("resize", markScrollers);
for (const kind of ["scroll", "load", "toggle"]) document.addEventListener(kind, markScrollers, true);
