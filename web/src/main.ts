import { mount } from "svelte";
import "./styles/tokens.css";
import "./styles/base.css";
import App from "./App.svelte";
import { language } from "./lib/language.svelte";
import { packs } from "./lib/packs.svelte";

/** Nothing can be said without the catalogue, so keep asking until the server answers. */
async function start(): Promise<void> {
  try {
    await language.use(language.preferred());
  } catch {
    setTimeout(start, 2000);
    return;
  }
  await packs.load();
  mount(App, { target: document.body });
}

start();
