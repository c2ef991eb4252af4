// Starts the page, unless page.html has found that the browser lacks something, and says so.
import { byId, isInFrame, setLabel, setText } from "./dom";
import { Lab } from "./lab";
import { loadFirst, loadingHost } from "./loading";
import { bytesInPage } from "./media";
import { ask, load, Opened } from "./module";
import { css, paintHost } from "./painter";
import { platformHost, setFullScreen } from "./platform";
import { openSound, soundHost } from "./sound";
import { Stage } from "./stage";
import { Store } from "./store";
import { textHost } from "./text";
import { webGlHost } from "./webgl";

function fillIn(page: Opened): void {
    const variables = (colors: Record<string, number>): string =>
        Object.entries(colors).map(([name, color]) => `--${name}: ${css(color)}`).join(";");
    byId("palettes").textContent = `:root { ${variables(page.light)} } #stage { ${variables(page.dark)} }
        @media (prefers-color-scheme: dark) { :root { ${variables(page.dark)} } }`;
    for (const element of document.querySelectorAll<HTMLElement>("[data-text]"))
        setText(element, page.labels[element.dataset.text || element.id]);
    for (const element of document.querySelectorAll<HTMLElement>("[data-label]"))
        setLabel(element, page.labels[element.dataset.label || element.id]);
    for (const element of document.querySelectorAll<HTMLElement>("[data-label=fullScreen]")) {
        element.hidden = !document.fullscreenEnabled;
        element.onclick = () => {
            setFullScreen(!document.fullscreenElement);
            element.closest("main")!.querySelector("canvas")!.focus({ preventScroll: true });
        };
    }
}

/** Why? gets an entry in the browser's history, so that Back returns to the run and does not leave the page. */
function showStage(page: Opened, store: Store): void {
    const lab = new Lab(page, store);
    const stage = new Stage(page, store, () => {
        if (history.state !== "why")
            history.pushState("why", "");
        byId("stage").hidden = true;
        lab.show();
    });
    const leaveWhy = (): void => {
        lab.hide();
        byId("stage").hidden = false;
        stage.focus();
    };
    // A frame shares its history with the site around it, so going back there could turn that site's page.
    byId("back").onclick = () => history.state === "why" && !isInFrame ? history.back() : leaveWhy();
    addEventListener("popstate", () => {
        if (byId("stage").hidden)
            leaveWhy();
        else if (history.state === "why")
            byId("why").click();
    });
    if (page.hasSound)
        openSound();
}

function verify(page: Opened): void {
    if (location.hash === "#verify" && page.isReplay)
        setText(byId("result"), ask("verify", null).trim());
}

async function start(): Promise<void> {
    const host = { ...paintHost, ...textHost, ...soundHost, ...webGlHost, ...loadingHost, ...platformHost, chance: Math.random };
    const page = await load(byId("module").textContent!, byId("bundle").textContent!, byId("texts").textContent!, host);
    fillIn(page);
    addEventListener("error", event => {
        if (event.error instanceof WebAssembly.RuntimeError)
            Object.assign(byId("lack"), { hidden: false, textContent: page.labels.stopped });
    });
    verify(page);
    addEventListener("hashchange", () => verify(page));
    // What is in the page itself takes only a moment, so it gets no sign at the start of its first stage.
    await loadFirst(page.view === "lab" ? [] : bytesInPage !== null ? [0, page.stage + 1] : [0], page.labels);
    const store = new Store(page);
    if (page.view === "lab")
        new Lab(page, store).show();
    else
        showStage(page, store);
}

if (byId("lack").hidden) {
    start().catch(error => {
        byId("loading").hidden = true;
        byId("lack").hidden = false;
        console.error(error);
    });
}
