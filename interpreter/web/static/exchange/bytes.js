// Files from the user's device, and bytes as they travel: in base64.

import { h } from "../dom.js";
import { _ } from "../words.js";

const MOST_BYTES = 32 * 2 ** 20;

export const bytesOf = (base64) => Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));

export async function pickFiles(attributes) {
  const picker = h("input", { type: "file", ...attributes });
  await new Promise((done) => {
    picker.onchange = picker.oncancel = done;
    picker.click();
  });
  return [...picker.files];
}

export function base64Of(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_BYTES) throw new Error(_("It is larger than the limit of 32 MB."));
    const reader = new FileReader();
    reader.onload = () => resolve(file.size ? reader.result.slice(reader.result.lastIndexOf(",") + 1) : "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
