// A list of sessions, tokens and unused links, each of which can be ended.

import { remove } from "../api.js";
import { button, moment, row, rows } from "../widgets.js";

const KINDS = { session: "Browser", token: "Token", link: "Unused link", code: "Unused code" };

export function signIns(found) {
  function line({ id, kind, label, used }) {
    const end = button("End", () => remove(`/sign-ins/${id}`).then(() => item.remove()));
    const item = row(label || KINDS[kind], label ? `${KINDS[kind]}, used ${moment(used)}` : `Made ${moment(used)}`, end);
    return item;
  }
  return rows(found, line, "Not signed in anywhere.");
}
