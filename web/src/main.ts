import { mount } from "svelte";
import "./styles/tokens.css";
import "./styles/base.css";
import App from "./App.svelte";
import { keepOffline } from "./lib/install";
import { language } from "./lib/language.svelte";
import { packs } from "./lib/packs.svelte";
import { arrive } from "./players/me.svelte";

const arrived = arrive().then(() => packs.load());

/** Nothing can be said without the catalogue, so keep asking until the server answers. */
async function start(): Promise<void> {
  try {
    await Promise.all([language.use(language.preferred()), arrived]);
    // He may have chosen another language on another device.
    if (language.preferred() !== language.current) await language.use(language.preferred());
  } catch {
    setTimeout(start, 2000);
    return;
  }
  mount(App, { target: document.body });
}

start();

// A passing visitor is spared the download of the whole page.
addEventListener("appinstalled", keepOffline);
if (matchMedia("(display-mode: standalone)").matches) keepOffline();
