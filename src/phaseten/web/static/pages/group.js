/** A group's page shows its own link, to be kept. */

import { byId } from "../dom.js";
import { sharePanel } from "../share.js";

byId("share").replaceWith(sharePanel(location.pathname));
