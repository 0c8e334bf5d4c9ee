// Stands in for a page that needs the host's password.

import { givePassword } from "../lib/api.js";
import { find } from "../lib/dom.js";

const unlock = async () => (await givePassword()) && location.reload();

find("#unlock").onclick = unlock;
unlock();
