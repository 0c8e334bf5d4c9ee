// The page at /workshop/ID.

import { find, render } from "../lib/dom.js";
import { ignored } from "../lib/player.js";
import { settle } from "../studio/dialogs.js";
import { problem } from "../studio/fields.js";
import { Project } from "../studio/project.js";
import { Studio } from "../studio/studio.js";

const RETRY_MS = 3000;

const root = find("#studio");

async function load() {
  /** @type {Studio | undefined} */
  let studio;
  try {
    const project = await Project.open(String(root.dataset.project), {
      changed: () => studio?.redraw(),
      tell: (text) => studio?.tell(text),
      finished: (run) => studio?.finished(run),
      settle,
    });
    studio = new Studio(root, project);
    studio.start();
    project.start();
  } catch (error) {
    const { message, status } = ignored(error);
    render(root, problem(message));
    if (!status) setTimeout(load, RETRY_MS);
  }
}

load();
