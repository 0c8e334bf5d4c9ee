import { h } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  help: "M12 22a10 10 0 100-20 10 10 0 000 20M9 9.5a3 3 0 114.5 2.5c-1 .6-1.5 1-1.5 2M12 17.5v.1",
  hint: "M9 18h6M10 22h4M12 2a7 7 0 00-4 12.7V15h8v-.3A7 7 0 0012 2",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3",
  zoom: "M11 18a7 7 0 100-14 7 7 0 000 14M21 21l-5-5M11 8v6M8 11h6",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12M12 15a3 3 0 100-6 3 3 0 000 6",
  bot: "M6 8h12a2 2 0 012 2v8a2 2 0 01-2 2H6a2 2 0 01-2-2v-8a2 2 0 012-2M12 8V3M9 13v2M15 13v2",
  crown: "M3 7l5 5 4-8 4 8 5-5-2 12H5z",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  turn: "M20 11a8 8 0 00-14-4L4 9M4 4v5h5M4 13a8 8 0 0014 4l2-2M20 20v-5h-5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
};

/** A line drawing in the colour and size of the text around it. @param {keyof typeof PATHS} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
}
