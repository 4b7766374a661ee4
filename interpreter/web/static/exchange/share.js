// Share: the house rule being edited, in a link.

import { ask, button, field, fill, h, notify, typed } from "../dom.js";
import { refresh } from "../rules/draft/state.js";
import { suggestedTitle } from "../rules/draft/saving.js";
import { settle } from "../rules/draft/typing.js";
import { post, site } from "../server.js";
import { kept, mine, recall, remember, state } from "../store.js";
import { _, decimal, stemOf } from "../words.js";
import { saveZip } from "./zip.js";

const LONG = 2000; // the most that a message holds in some chat programs
const isLocal = ({ hostname }) => /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(hostname);

/** Never with a query, where `serve` has its secret. */
function addressIn(text) {
  const address = URL.parse(/^\w+:\/\//.test(text) ? text : `https:${text}`);
  return /^https?:$/.test(address?.protocol) && !isLocal(address) ? address.origin + address.pathname : "";
}

async function entitled() {
  const title = typed(suggestedTitle(), { required: true });
  const asked = ask(_("Give the house rule a title"), field(_("Title"), title), _("Share"), () => refresh({ do: "Retitle", title: title.value }));
  title.select();
  return asked;
}

export async function share() {
  if (!(await settle()) || (state.rules.is_untitled && !(await entitled()))) return;
  const { file, text, stamp } = mine().draft;
  const stem = stemOf(state.rules.title).slice(0, 40) || "_";
  const request = { game: kept.game, draft: { file, text }, name: stamp ? file : file.replace(/[^/]*$/, `${stem}.yaml`) };
  const { fragment, files } = await post("link/make", request);

  const link = h("textarea.code.shared", { readonly: true, rows: 4, onfocus: () => link.select() });
  const [advice, outcome] = [h(".form"), h("span.fine", { role: "status", hidden: true })];
  const where = typed(recall("site") ?? "", { oninput: () => (remember("site", where.value.trim()), draw()) });
  const draw = () => {
    const address = site ? location.origin + location.pathname : addressIn(where.value.trim());
    link.value = `${address}#${fragment}`;
    outcome.hidden = true;
    const { length } = link.value;
    const isClickable = address && !isLocal(new URL(address));
    fill(
      advice,
      !isClickable && h("p.hint", _("This workbench is on your computer alone. Others paste this in theirs, under “Open a link or a zip”.")),
      length > LONG && h("p.caution", _("It has {count} characters, and some chat programs cut it after 2,000. Send it by mail, or send the zip.", { count: decimal(length) })),
    );
  };
  const copy = async () => {
    link.select();
    if (await navigator.clipboard?.writeText(link.value).then(() => true, () => false) || document.execCommand("copy")) fill(outcome, _("Copied.")).hidden = false;
    else notify(_("The browser did not let it be copied. Select it, and copy it yourself."), true);
  };
  draw();
  await ask(_("Share “{title}”", { title: state.rules.title }), [
    h("p", _("Whoever opens the link sees what the house rule changes, and chooses whether to keep it. It is all in the link: nothing is put online.")),
    !state.rules.ok && h("p.complaint", _("It has errors, which they will see too.")),
    field(_("Link"), link),
    advice,
    h(".buttons", button(_("Copy the link"), copy, { class: "primary" }), button(_("Download it as a zip"), async () => saveZip(`${stem}.zip`, await post("link/zip", request))), outcome),
    files.length > 1 && h("p.hint", _("It holds: {names}.", { names: files.join(", ") })),
    !site && field(_("If your group has the workbench on a site, its address makes this a link to click"), where),
  ]);
}
