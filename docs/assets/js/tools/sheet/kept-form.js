/** What has been entered in the set-up form. The tab keeps it until a sheet is started. */

import { isNameField, nameFieldsIn } from "./names.js";
import { tab } from "./tab.js";

/** @import { KeptForm } from "./tab.js" */

/** @returns {KeptForm} */
export const keptForm = () => ({ names: [], fields: {}, ...tab.read().form });

/** @param {Partial<KeptForm>} parts */
export function keep(parts) {
  const form = { ...keptForm(), ...parts };
  tab.update((state) => ({ ...state, form }));
}

export function forgetForm() {
  tab.update(({ form: _, ...state }) => state);
}

/** @param {Element} form In playing order, which is not the order on the screen in every game. */
const seatsIn = (form) => nameFieldsIn(form).sort((a, b) => a.name.localeCompare(b.name));

/**
 * The other fields, each under a key of its own.
 * @param {Element} form
 */
function othersIn(form) {
  const all = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input, select")]);
  return all.flatMap((field) => {
    const place = all.filter(({ name }) => name === field.name).indexOf(field);
    /** @type {"checked" | "value"} */
    const holds = ["radio", "checkbox"].includes(field.type) ? "checked" : "value";
    return isNameField(field) ? [] : [{ field, holds, key: `${field.name} ${place}` }];
  });
}

/** @param {Element} form */
export function keepEntries(form) {
  const { names, fields } = keptForm();
  const seated = seatsIn(form).map((field) => field.value);
  // A default, such as the table's number, is worked out afresh each time.
  const entered = othersIn(form).map(({ field, holds, key }) => [
    key,
    holds === "value" && field.value === field.defaultValue ? null : field[holds],
  ]);
  keep({
    names: [...seated, ...names.slice(seated.length)],
    fields: { ...fields, ...Object.fromEntries(entered) },
  });
}

/** @param {Element} form */
export function restoreEntries(form) {
  const { names, fields } = keptForm();
  seatsIn(form).forEach((field, seat) => {
    const name = names[seat] ?? "";
    if (field.value !== name) field.value = name;
  });
  for (const { field, holds, key } of othersIn(form)) {
    const entered = fields[key] ?? field[holds];
    if (entered === field[holds]) continue;
    Object.assign(field, { [holds]: entered });
    field.closest("details")?.toggleAttribute("open", true);
  }
}
