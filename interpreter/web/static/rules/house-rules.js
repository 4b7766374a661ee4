// The house rules on offer for the game in hand, to tick or to edit.

import { button, fill, h, tick } from "../dom.js";
import { open, refresh } from "./draft.js";
import { filesOf, keep, kept, mine, on, state, ticked } from "../store.js";
import { _ } from "../words.js";

const wide = matchMedia("(min-width: 1200px)");
export const houseRules = h("details.house-rules", { open: wide.matches });

wide.onchange = () => (houseRules.open = wide.matches);
on("rules", drawHouseRules);

function drawHouseRules() {
  const line = (file) => {
    const isDraft = file.name === mine().draft.file;
    const toggle = (checked) => {
      mine().with = [...ticked().filter((name) => name !== file.name), ...(checked ? [file.name] : [])];
      keep();
      return refresh();
    };
    const attributes = { disabled: isDraft, "data-key": file.name };
    const box = tick(file.title, isDraft || ticked().includes(file.name), toggle, attributes);
    const label = _("Edit {name}", { name: file.name });
    const edit = file.own && !isDraft && button(_("Edit"), () => open(file.name), { class: "link", "aria-label": label });
    return h("li", { title: file.about || file.name }, box, edit);
  };
  const files = filesOf("house_rule");
  const inUse = files.filter(({ name }) => name === mine().draft.file || ticked().includes(name));
  const count = h("span.count", `${inUse.length} / ${files.length}`);
  const list = files.length ? h("ul", files.map(line)) : h("p.hint", _("Those that you save will be listed here."));
  const about = state.files.find((file) => file.name === kept.game).about;
  fill(houseRules, h("summary", _("House rules"), files.length > 0 && count), list, about && h("p.about", about));
}
