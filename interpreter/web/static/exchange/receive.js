// A link from somebody else: what it changes, and whether to keep it.

import { ask, button, field, h, notify, tick } from "../dom.js";
import { problemList } from "../problems.js";
import { settle } from "../rules/draft/typing.js";
import { post } from "../server.js";
import { readLibrary, tell } from "../store.js";
import { _ } from "../words.js";
import { downloadFolder, pickZip } from "./zip.js";

let isOpen = false;

/** The link stays in the address until it is answered, so that a reload asks again. */
export async function openLinkInAddress() {
  const link = location.hash;
  if (isOpen || !/^#share(=|%3D)/i.test(link)) return;
  isOpen = true;
  try {
    await post("link/look", { link }).then(
      (preview) => offer(link, preview),
      (error) => ask(_("This link can't be opened"), h("p", error.message)),
    );
  } finally {
    isOpen = false;
    if (location.hash === link) history.replaceState(null, "", "#rules");
  }
}

export async function openLinkOrZip() {
  const box = h("textarea.code.shared", { rows: 4, required: true, spellcheck: "false" });
  let preview;
  const zip = () => (box.closest("dialog").close(), pickZip());
  const content = [
    field(_("Paste a link to a house rule"), box),
    h("p.hint", _("You will see what it changes before anything is kept.")),
    h(".buttons", button(_("Open a zip…"), zip), button(_("Download all your files"), downloadFolder)),
  ];
  const look = async () => (preview = await post("link/look", { link: box.value }));
  if (await ask(_("Open a link or a zip"), content, _("Open the link"), look)) await offer(box.value, preview);
}

const sentences = (list) => list.length > 0 && h("ul.sentences", list.map(({ text, inner }) => h("li", text, sentences(inner))));

function offer(link, { title, game, house_rules: [own, ...bases], ok, problems, new: files }) {
  const told = ({ about, sentences: list }) => [about && h("p.note", about), sentences(list)];
  const names = Object.keys(files);
  let isWanted = ok;
  const content = [
    game && h("p.hint", _("A house rule for {game}, shared with you.", { game })),
    own && told(own),
    !ok && h("p.complaint", _("It has errors, so it can't be used until they are mended.")),
    problemList(problems, undefined, () => !ok),
    bases.map((base) => h("details", { open: !own.sentences.length }, h("summary", _("It builds on “{title}”", base)), told(base))),
    names.length > 0 && h("details", h("summary", _("The text of its files")), names.map((name) => [h("h3", name), h("pre.code.shared", files[name])])),
    h("p.hint", names.length ? _("Keeping it adds {names} to your files, and replaces nothing.", { names: names.join(", ") }) : _("You have it already.")),
    ok && names.length > 0 && tick(_("Tick it now"), isWanted, (checked) => (isWanted = checked)),
  ];
  const keep = async () => {
    if (!(await settle())) return;
    const name = await post("link/keep", { link });
    await readLibrary();
    tell("files", { tick: isWanted ? name : undefined });
    if (names.length) notify(_("“{title}” is now among your house rules.", { title }));
  };
  const asked = ask(title, content, names.length ? _("Keep it") : ok && _("Tick it now"), keep);
  document.querySelector("dialog:last-of-type").scrollTo(0, 0);
  return asked;
}
