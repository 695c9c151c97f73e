// The home page: searching the list, and the forms that add a problem and begin a mock.

import { link, post } from "./api.js";
import { byId, fill, isTyping } from "./dom.js";
import "./mock.js";
import { recall, remember } from "./storage.js";

const search = byId("search");
const topics = [...document.querySelectorAll(".topic")];
const openAtFirst = topics.filter((topic) => topic.open);
const shown = (selector) => [...document.querySelectorAll(selector)];
const ROWS = ".topic[open] li:not([hidden]) a";

function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const topic of topics) {
    const rows = [...topic.querySelectorAll("li")];
    for (const row of rows) row.hidden = !words.every((word) => row.dataset.words.includes(word));
    topic.hidden = rows.every((row) => row.hidden);
    topic.open = words.length > 0 || openAtFirst.includes(topic);
  }
  document.body.classList.toggle("searching", words.length > 0);
  byId("no-match").hidden = topics.some((topic) => !topic.hidden);
}

/** A number that is typed whole means that problem, whichever others contain it. */
function bestMatch() {
  const links = shown(ROWS);
  return links.find((each) => each.dataset.number === search.value.trim()) ?? links[0];
}

function onKey(event) {
  if (document.querySelector("dialog[open]")) return;
  const stops = [search, ...shown(search.value ? ROWS : `.topic summary, ${ROWS}`)];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "/" && !isTyping(event)) search.select();
  else if (event.key === "Enter" && event.target === search && search.value) bestMatch()?.click();
  else if (step && stops.includes(event.target)) stops[stops.indexOf(event.target) + step]?.focus();
  else return;
  event.preventDefault();
}

function onSubmit(form, send) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const failure = form.querySelector(".failure");
    failure.hidden = true;
    try {
      await send(Object.fromEntries(new FormData(form)));
    } catch (error) {
      failure.textContent = error.message;
      failure.hidden = false;
    }
  });
}

onSubmit(byId("add-form"), async (fields) => {
  fill(byId("add-dialog"), (await post("add", fields)).html);
  byId("add-dialog").querySelector("[autofocus]").focus();
  byId("add-dialog").addEventListener("close", () => location.reload());
});
onSubmit(byId("mock-form"), async (fields) => {
  location.assign((await post("begin-mock", fields)).url);
});

// The list that was chosen last is the one to come back to.
const chosen = new URLSearchParams(location.search).get("list");
if (chosen !== null) remember("list", chosen);
else if (recall("list")) location.replace(link("/", { list: recall("list") }));

search.addEventListener("input", filter);
document.addEventListener("keydown", onKey);
// Going back must show the progress that was made meanwhile.
addEventListener("pageshow", (event) => event.persisted && location.reload());
filter();
document.body.classList.add("ready");
