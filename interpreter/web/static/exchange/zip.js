// The whole folder as a zip, out and in.

import { ask, download, h, notify } from "../dom.js";
import { hasOwnChanges } from "../rules/draft/state.js";
import { settle } from "../rules/draft/typing.js";
import { post } from "../server.js";
import { kept, readLibrary, remember, tell } from "../store.js";
import { _ } from "../words.js";
import { base64Of, bytesOf, pickFiles } from "./bytes.js";

export function saveZip(name, base64) {
  download(name, bytesOf(base64), "application/zip");
}

export async function downloadFolder() {
  await settle();
  saveZip(`rulewright-${new Date().toLocaleDateString("sv")}.zip`, await post("zip/make"));
  remember("downloaded", Date.now());
  const unsaved = Object.values(kept.games).filter(({ draft }) => draft && hasOwnChanges(draft));
  const names = unsaved.map(({ draft }) => draft.file).join(", ");
  if (names) notify(_("The zip lacks your changes to {names}, which are not saved.", { names }), true);
}

export async function pickZip() {
  const [file] = await pickFiles({ accept: ".zip,application/zip" });
  if (file) await openZip(file).catch((error) => ask(_("This zip can't be opened"), h("p", error.message)));
}

export async function openZip(file) {
  const request = { name: file.name, data: await base64Of(file) };
  const found = await post("zip/look", request);
  const list = (title, names, open) =>
    names.length > 0 && h("details", { open }, h("summary", `${title} (${names.length})`), h("ul.sentences", names.map((name) => h("li", name))));
  const way = (label, checked) => h("label.tick", h("input", { type: "radio", name: "way", checked }), h("span", label));
  const isClash = found.differing.length > 0;
  const [apart, over] = [way(_("Keep both: put all of the zip in a new folder, {folder}", { folder: found.apart }), true), way(_("Replace mine with those of the zip, for good"))];
  const content = [
    list(_("New to you"), found.new, found.new.length < 9),
    list(_("The same as yours"), found.same),
    list(_("Left out, being neither rules nor saves"), found.left_out),
    list(_("Different from yours of the same name"), found.differing, true),
    isClash ? [apart, over] : h("p.hint", found.new.length ? _("Nothing of yours is replaced.") : _("You have it already.")),
  ];
  await ask(file.name, content, (isClash || found.new.length > 0) && _("Add to my files"), async () => {
    if (!(await settle())) return;
    const isApart = isClash && apart.control.checked;
    await post("zip/keep", { ...request, apart: isApart, replace: isApart ? [] : found.differing });
    await readLibrary();
    tell("files");
    notify(_("The zip's files are now among yours."));
  });
}
