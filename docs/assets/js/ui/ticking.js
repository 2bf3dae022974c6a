/** A part of a view that follows the time, and draws nothing but itself. */

import { html, render } from "lit-html";

// Well under a second, so that no second is skipped.
const TICK_MS = 250;

class TickingView extends HTMLElement {
  /** @type {() => unknown} */
  #view = () => "";
  #timer = 0;
  #draw = () => void render(this.#view(), this);

  /** @param {() => unknown} view */
  set view(view) {
    this.#view = view;
    this.#draw();
  }

  connectedCallback() {
    this.#timer = window.setInterval(this.#draw, TICK_MS);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }
}

customElements.define("ticking-view", TickingView);

/** @param {() => unknown} view */
export const ticking = (view) => html`<ticking-view .view=${view}></ticking-view>`;
