import type { Resolved } from "@coref/core";
import { attachView, chainsMarkup, explanationMarkup, jsonLine, VIEW_STYLE } from "@coref/render";
import type { Rewritten } from "@coref/rewrite";
import { proxy, wrap } from "comlink";
import { EXAMPLES } from "./examples.js";
import { download, MOST_CHARACTERS, readText, TOO_LONG } from "./files.js";
import type { Engine } from "./engine.js";

const element = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;
const text = element<HTMLTextAreaElement>("text");
const [example, system] = [element<HTMLSelectElement>("example"), element<HTMLSelectElement>("system")];
const [status, chains, rewritten] = [element("status"), element("chains"), element("rewritten")];
const progress = element<HTMLProgressElement>("progress");
const file = element<HTMLInputElement>("file");
const [saveJson, saveConll] = [element<HTMLButtonElement>("save-json"), element<HTMLButtonElement>("save-conll")];

const engine = wrap<Engine>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
const loaded = engine
  .load(proxy((value, max) => Object.assign(progress, { max, value }) && undefined))
  .then((systems) => {
    system.append(...systems.map((name) => new Option(name)));
    progress.hidden = true;
  });

let shown: Resolved | undefined;
let asked = 0;

function complain(error: Error): void {
  progress.hidden = true;
  status.textContent = error.message;
}

function showRewritten({ text: written, edits }: Rewritten): void {
  const parts = document.createDocumentFragment();
  edits.forEach(({ newStart, original, replacement }, at) => {
    const edit = Object.assign(document.createElement("ins"), { textContent: replacement, title: `was “${original}”` });
    parts.append(written.slice(edits[at - 1]?.newEnd ?? 0, newStart), edit);
  });
  rewritten.replaceChildren(parts, written.slice(edits.at(-1)?.newEnd ?? 0));
}

async function update(): Promise<void> {
  const own = ++asked;
  await loaded;
  if (own !== asked) return;
  if (text.value.length > MOST_CHARACTERS) throw new Error(`The text ${TOO_LONG}`);
  status.textContent = "Working…";
  const result = await engine.analyse(text.value, system.value);
  if (own !== asked) return;
  shown = result.resolved;
  chains.innerHTML = chainsMarkup(shown);
  showRewritten(result.rewritten);
  saveJson.disabled = saveConll.disabled = false;
  status.textContent = `${shown.chains.length} chain${shown.chains.length === 1 ? "" : "s"}, found in ${Math.ceil(result.milliseconds)} ms.`;
}

function show(content = text.value): void {
  if (content !== text.value) text.value = content;
  update().catch(complain);
}

function open(files: FileList | null | undefined): void {
  if (files?.[0]) readText(files[0]).then(show, complain);
}

let typing: ReturnType<typeof setTimeout> | undefined;
text.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(show, 300);
});
example.addEventListener("change", () => show(EXAMPLES[example.value]));
system.addEventListener("change", () => show());
file.addEventListener("change", () => open(file.files));
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  open(event.dataTransfer?.files);
});
document.querySelector("fieldset")?.addEventListener("change", () => {
  rewritten.hidden = element<HTMLInputElement>("show-chains").checked;
  chains.hidden = !rewritten.hidden;
});
saveJson.addEventListener("click", () => download("chains.json", jsonLine(shown)));
saveConll.addEventListener("click", async () => download("chains.conll", await engine.conll()));
attachView(chains, async (span, panel) => {
  const explanation = await engine.explain(span);
  if (explanation) panel.innerHTML = explanationMarkup(explanation);
});

document.head.prepend(Object.assign(document.createElement("style"), { textContent: VIEW_STYLE }));
example.append(...Object.keys(EXAMPLES).map((name) => new Option(name)));
show(text.value || EXAMPLES[example.value]);
