// The saved fights, each with its round or its result.

import { ask, button, field, fill, h, typed } from "../../dom.js";
import { post } from "../../server.js";
import { _, language } from "../../words.js";

const FEW = 6;

export const savesPane = h("section.result");
let showsAll = false;

export async function drawSaves(resume) {
  const saves = await post("saves");
  const again = () => drawSaves(resume);
  const row = ({ name, title, time, stage }) => {
    const when = new Date(time * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const act = (verb, action, look) => button(verb, action, { class: look, "aria-label": `${verb} · ${title}`, "data-key": `${verb} ${name}` });
    const rename = () => {
      const box = typed(title, { required: true, onfocus: () => box.select() });
      return ask(_("Rename the fight"), field(_("Name"), box), _("Rename"), () => post("save/rename", { save: name, title: box.value }).then(again));
    };
    const remove = () => {
      const content = [h("p", h("strong", title), h("br"), [stage, when].filter(Boolean).join(" · ")), h("p", _("Its log goes with it, and this can't be undone. Parties and encounters stay as they are."))];
      return ask(_("Delete this fight?"), content, _("Delete"), () => post("save/delete", { save: name }).then(again));
    };
    const about = h("div", h("strong", title), stage && [" · ", stage], h("p.note", `${when} · ${name}`));
    return h("li", about, h(".buttons", act(_("Rename…"), rename, "quiet"), act(_("Delete…"), remove, "quiet"), act(_("Resume"), () => resume(name), "")));
  };
  const more = !showsAll && saves.length > FEW && button(_("Show all {count}", { count: saves.length }), () => again((showsAll = true)), { class: "link" });
  fill(savesPane, saves.length > 0 && [h("h2", _("Saved fights")), h("ul.card.rows", saves.slice(0, more ? FEW : undefined).map(row)), more && h("div", more)]);
}
