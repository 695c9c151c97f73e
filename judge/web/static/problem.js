// The page of one problem: what each button and key does.

import { events, post } from "./api.js";
import { Attempt } from "./attempt.js";
import { byId, fill, notify, onActions } from "./dom.js";
import { Editor } from "./editor.js";
import { debrief, refreshMock } from "./mock.js";
import { focusNextPane } from "./panes.js";
import { Runs } from "./runs.js";
import { recall, remember } from "./storage.js";
import { isSelected, selectTab } from "./tabs.js";
import { showReport } from "./viewer.js";

const problem = encodeURIComponent(byId("bench").dataset.problem);
const editor = new Editor();
const attempt = new Attempt(problem, editor, () => submit({ isFromOutside: true }));
const runs = new Runs(problem, () => attempt.save());
const ownCases = byId("own-cases");
const casesKey = `cases ${byId("code").dataset.path}`;

async function load(id, action, fields) {
  fill(byId(id), (await post(`${problem}/${action}`, fields)).html);
}

async function judge(action, fields, title, isSaved = false) {
  const outcome = await runs.start(action, fields, { title, isSaved });
  if (outcome) editor.mark(outcome.marks);
  return outcome;
}

function run() {
  return judge("run", { cases: ownCases.value }, "Compiling");
}

/** A save from outside is only tested, which differs in that a mock does not count it. */
async function submit({ isFromOutside = false } = {}) {
  const outcome = await judge(isFromOutside ? "test" : "submit", {}, "Compiling", isFromOutside);
  if (!outcome) return;
  fill(byId("status"), outcome.status);
  refreshHistory();
  if (outcome.hasEndedMock) await debrief();
  else if (outcome.isInMock) await refreshMock();
  if (outcome.textToRank) await rank(outcome.textToRank);
}

/** The growth comes first, since the first comparison has all the variants to compile. */
async function rank(accepted) {
  const measure = (action, title) => runs.start(action, { accepted }, { title, isAddition: true });
  if (await measure("growth", "Measuring growth")) await measure("rank", "Comparing");
}

async function step({ cases }) {
  const fields = { cases: JSON.parse(cases) };
  const outcome = await runs.start("step", fields, { title: "Recording", isAddition: true });
  if (outcome) showReport("replay", "Step through");
  else byId("addition").scrollIntoView({ block: "nearest" });
}

/** A refusal goes below the verdict, whose button then opens the pasted text again. */
async function addOracle() {
  byId("oracle-dialog").close();
  const fields = { text: byId("oracle-text").value };
  const outcome = await runs.start("oracle", fields, { title: "Compiling", isAddition: true });
  if (outcome?.notice) notify(outcome.notice);
  if (outcome) await submit();
  else byId("addition").scrollIntoView({ block: "nearest" });
}

function addCase({ input }) {
  if (!ownCases.value.includes(input)) {
    ownCases.value = `${ownCases.value.trimEnd()}\n\n${input}\n`.trimStart();
  }
  remember(casesKey, ownCases.value);
  selectTab(byId("tab-cases"));
  ownCases.focus();
}

function refreshHistory() {
  if (isSelected(byId("tab-history"))) load("history", "history").catch((e) => notify(e.message));
}

/** The button that was pressed is gone afterwards, so its panel takes the focus. */
async function reveal(id, action, fields) {
  await load(id, action, fields);
  (byId(id).querySelector("[data-takes-focus]") ?? byId(id)).focus();
}

async function changeText(change) {
  await change;
  refreshHistory();
  editor.focus();
}

async function reset() {
  byId("reset-dialog").close();
  await changeText(attempt.replace("reset"));
  uncover();
  editor.selectPlaceholder();
  await load("hints", "hints");
}

/** The old solution of a problem that is due is covered, until the user chooses. */
function uncover() {
  byId("cover")?.remove();
  editor.focus();
}

const shortcuts = {
  Enter: submit,
  "'": run,
  s: () => attempt.save().catch((error) => notify(error.message)),
  ".": () => focusNextPane(editor),
};

function onKey(event) {
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!isCommand || !shortcuts[event.key] || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  event.stopPropagation();
  // An apostrophe is a dead key on some keyboards, so Run has a second shortcut.
  (event.key === "Enter" && event.shiftKey ? run : shortcuts[event.key])();
}

async function start() {
  await attempt.open();
  if (byId("editor").offsetParent) editor.focus();
  document.addEventListener("keydown", onKey, { capture: true });
  onActions({
    run,
    submit: () => submit(),
    save: () => attempt.save(),
    step,
    reset,
    uncover,
    stop: () => runs.stop(),
    shrink: ({ cases }) => judge("shrink", { cases: JSON.parse(cases) }, "Shrinking"),
    restore: ({ id }) => changeText(attempt.replace("restore", { id })),
    "add-oracle": addOracle,
    "keep-mine": () => changeText(attempt.resolve(true)),
    "keep-file": () => changeText(attempt.resolve(false)),
    "go-to": ({ line, column }) => editor.goTo(Number(line), Number(column)),
  });
  document.body.classList.add("ready");
  // If this fails, so will the first run, which then says why.
  await events(`${problem}/build-ahead`).next().catch(() => {});
}

onActions({
  hint: () => reveal("hints", "hint"),
  editorial: () => reveal("editorial", "editorial"),
  past: ({ id }) => reveal("history", "history", { id }),
  report: () => showReport("comparison", "Comparison"),
  "add-case": addCase,
});
byId("tab-history").addEventListener("tabselected", refreshHistory);
ownCases.value = recall(casesKey) ?? "";
ownCases.addEventListener("input", () => remember(casesKey, ownCases.value || null));
start().catch((error) => notify(error.message));
