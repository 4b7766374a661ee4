// What only a site does: says how its start goes, takes up its house rules, and stays for use offline.

import { button, fill, h } from "../dom.js";
import { post, site } from "../server.js";
import { recall, remember, wantedLanguage } from "../store.js";
import { _ } from "../words.js";
import { events } from "./transport.js";

const starting = document.getElementById("starting");
const spoken = wantedLanguage() === "fr" ? "fr" : "en";

starting.querySelector(".unstarted").remove(); // it is for pages whose scripts never run
for (const line of starting.querySelectorAll("[lang]")) line.hidden = line.lang !== spoken;
events.addEventListener("starting", ({ detail }) => (starting.querySelector("progress").value = detail));

/** `start` gets the house rules that this browser has not yet been offered. */
export async function visit(start) {
  try {
    if (site.hasFiles) await takeUpOffers();
    const offered = recall("offered") ?? [];
    await start(site.with.filter((one) => !offered.includes(one)));
    remember("offered", [...new Set([...offered, ...site.with])]);
  } catch (error) {
    if (!starting.isConnected) throw error;
    for (const part of starting.querySelectorAll(":scope > :not(h2)")) part.hidden = !part.matches(".complaint");
    starting.append(h("p.hint", error.message));
  } finally {
    stay(); // even so, since the cure may be a newer version
  }
}

async function takeUpOffers() {
  const files = await (await fetch(new URL("../../offers.json", import.meta.url))).json();
  await post("offers", { files }).catch((error) => error.status === 507 || Promise.reject(error));
}

function stay() {
  // Firefox asks the visitor, so not before there is something of theirs to keep.
  events.addEventListener("wrote", () => navigator.storage?.persist?.(), { once: true });
  const workers = navigator.serviceWorker; // there is none without https
  workers?.addEventListener("controllerchange", announceVersion);
  if (workers?.controller) announceVersion(); // one may have arrived while Python started
  // Without one the site still works, and "Your files" says that it needs the network.
  workers?.register("offline.js", { updateViaCache: "none" }).then((own) => own?.update()).catch(() => {});
}

/** If a reload would bring another version than this script's. */
async function announceVersion() {
  const page = await fetch(".").then((response) => response.text(), () => "");
  const version = page.match(/"(v-\w+\/)/)?.[1];
  if (!version || import.meta.url.includes(version)) return;
  const banner = document.getElementById("newer") ?? h(".buttons", { id: "newer", role: "status" });
  const reload = button(_("Reload"), () => location.reload(), { class: "primary" });
  fill(banner, h("p", _("A new version of the workbench is ready. Your files stay as they are.")), reload);
  document.body.prepend(banner);
}
