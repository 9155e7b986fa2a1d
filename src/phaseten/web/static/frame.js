/** Brings the top bar's settings button to life. */

import { byId } from "./dom.js";
import { lookControls } from "./prefs.js";
import { openSheet } from "./sheet.js";
import { t } from "./texts.js";

byId("settings").addEventListener("click", () =>
  openSheet({ title: t("Settings"), body: lookControls() }),
);
