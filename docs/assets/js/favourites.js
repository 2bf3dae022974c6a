/** What is starred: phrases and terms by clip, such as "p22" and "t-tube", and calls by anchor. */

import { openStore } from "./storage.js";

export const favourites = openStore({
  name: "favourites",
  version: 1,
  empty: () => /** @type {string[]} */ ([]),
  isValid: (data) => Array.isArray(data) && data.every((clip) => typeof clip === "string"),
});
