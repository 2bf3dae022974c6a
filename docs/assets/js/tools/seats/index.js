/** The seat diagram. Its state is its address: `?ask=finish&taps=0+2`. */

import { render } from "lit-html";
import { namesFragment } from "../../last-round.js";
import { setQuery } from "../../router.js";
import { fromQuery, toQuery } from "./state.js";
import { view } from "./view.js";

/** @import { Page } from "../../page.js" */
/** @import { State } from "./state.js" */

/**
 * @param {HTMLElement} root
 * @param {Page} page
 */
export function mount(root, page) {
  /** @param {State} state */
  const draw = (state) => render(view(page, state, change), root);

  /** @param {State} state */
  function change(state) {
    setQuery(toQuery(state), namesFragment(state.names));
    draw(state);
  }

  draw(fromQuery(page, new URLSearchParams(location.search)));
}
