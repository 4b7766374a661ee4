// "Your files": where they are, when they were last downloaded, and each one in or out.

import { ask, button, download, fill, h } from "../dom.js";
import { downloadFolder, openZip } from "../exchange/zip.js";
import { base64Of, bytesOf, pickFiles } from "../exchange/bytes.js";
import { settle } from "../rules/draft/typing.js";
import { post } from "../server.js";
import { readLibrary, recall, tell } from "../store.js";
import { _, language } from "../words.js";

const when = (time) => new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

const kinds = () => ({
  house_rule: _("House rule"),
  encounter: _("Encounter"),
  party: _("Party"),
  ruleset: _("Game"),
  save: _("Saved fight"),
});

export async function showFiles() {
  if (!(await settle())) return;
  const [standing, list, news] = [h(".panel"), h("ul.rows"), h("div", { role: "status" })];
  const draw = async () => {
    const files = await post("files");
    fill(standing, await safety(files));
    fill(list, files.length ? files.map(row) : h("li.hint", _("You have no files yet. What you save will be here.")));
  };
  const doing = (action) => async () => {
    fill(news);
    await action().catch((error) => news.append(h("p.complaint", error.message)));
    draw(); // not awaited, or the button would ignore a click meanwhile
  };
  const row = ({ name, kind, title, time }) => {
    const act = (verb, action) => button(verb, doing(action), { class: "quiet", "aria-label": `${verb} · ${name}`, "data-key": `${verb} ${name}` });
    const about = [kinds()[kind], title !== name && name, when(time * 1000)].filter(Boolean).join(" · ");
    const tools = [act(_("Download"), () => downloadOne(name)), act(_("Delete…"), () => remove(name, title))];
    return h("li", h("div", h("strong", title), h("p.note", about)), h(".buttons", tools));
  };
  const tools = h(
    ".buttons",
    button(_("Download all your files"), doing(downloadFolder), { class: "primary" }),
    button(_("Add files or a zip…"), doing(() => add(news))),
  );
  const licences = h("a", { href: "licences.txt", target: "_blank" }, _("Licences"));
  await draw();
  await ask(_("Your files"), h(".your-files", standing, tools, news, list, h("p.hint", licences)));
}

async function safety(files) {
  const downloaded = recall("downloaded");
  const newer = files.filter(({ time }) => time * 1000 > downloaded).length;
  const isKept = await navigator.storage?.persisted?.().catch(() => false);
  return [
    h("p", _("Your files are in this browser, on this device, and nowhere else. Clearing the browser's data for {site} erases them.", { site: location.host })),
    h("p.hint", isKept ? _("The browser has agreed not to erase them by itself.") : _("The browser may also erase them by itself, if space runs short or you stay away for long.")),
    h(
      "p",
      { class: newer ? "at-risk" : "" },
      downloaded ? _("Last downloaded in full: {when}.", { when: when(downloaded) }) : _("They have never been downloaded in full."),
      downloaded && newer > 0 && [" ", _("Files changed since: {count}.", { count: newer })],
    ),
    h("p.hint", navigator.serviceWorker?.controller ? _("The workbench is ready for use without a network.") : _("The workbench still needs the network to start.")),
  ];
}

async function downloadOne(name) {
  download(name.split("/").at(-1), bytesOf(await post("file/content", { name })), "application/octet-stream");
}

async function changed() {
  await readLibrary();
  tell("files");
}

async function add(news) {
  // With no list of types, since a tablet greys out those that it doesn't know.
  for (const file of await pickFiles({ multiple: true })) {
    try {
      if (/\.zip$/i.test(file.name)) await openZip(file);
      else news.append(h("p.fine", _("Added as {name}.", { name: await post("file/add", { name: file.name, data: await base64Of(file) }) })));
    } catch (error) {
      news.append(h("p.complaint", error.message));
    }
  }
  if (news.querySelector(".fine")) await changed();
}

async function remove(name, title) {
  const names = (await post("file/mentions", { name })).join(", ");
  const content = [
    h("p", h("strong", title), title !== name && [h("br"), name]),
    names && h("p.caution", _("These files name it, and may not load without it: {names}.", { names })),
    h("p", _("This can't be undone. Download it first if you may want it back.")),
  ];
  return ask(_("Delete this file?"), content, _("Delete"), () => post("file/remove", { name }).then(changed));
}
