/** Whether the rules, and a clause in its dialog, are shown in both languages. */

import { openStore } from "./storage.js";

export const bothLanguages = openStore({
  name: "both-languages",
  version: 1,
  empty: () => ({ on: false }),
  isValid: (data) => typeof data?.on === "boolean",
});
