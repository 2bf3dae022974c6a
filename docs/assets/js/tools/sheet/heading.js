/** Changing a sheet's title and date. */

import { html } from "lit-html";
import { openForm, textField, tidy } from "./parts.js";
import { LONGEST_TITLE } from "./set-up.js";

/** @param {import("./desk.js").Desk} desk */
export function openHeading(desk) {
  const { page, sheet } = desk;
  const fields = html`${textField(page.t("sheet.title"), "title", sheet.title, LONGEST_TITLE)}
    <label class="tally-field"><span>${page.t("sheet.date")}</span>
      <input class="field" type="date" name="date" max="9999-12-31" required value=${sheet.date}></label>`;
  openForm(page, page.t("sheet.edit_heading"), fields, (form) => {
    desk.set("heading", { title: tidy(form.get("title")), date: tidy(form.get("date")) });
  });
}
