// What can be printed: the book, the game master's screen, the house rules and character sheets.

import { post } from "./server.js";
import { inForce, loaded } from "./store.js";

export async function openBook() {
  const tab = window.open(); // now, while the click still counts as the user's wish
  try {
    await loaded();
    const html = await post("book", inForce());
    tab.location = URL.createObjectURL(new Blob([html], { type: "text/html;charset=utf-8" }));
  } catch (error) {
    tab?.close();
    throw error;
  }
}
