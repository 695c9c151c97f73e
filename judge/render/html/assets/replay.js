"use strict";

// Joins the views in replay/ to the controls.

const player = new Player();
const seek = (step) => player.seek(step);
const read = (id) => JSON.parse(byId(id).textContent);

const panels = [...document.querySelectorAll(".view")];
const runs = read("runs");
const views = panels.map((panel) => (panel.id === "boards"
  ? new Searches(panel, read("data"), seek)
  : new Stepper(panel, runs.shift(), seek)));
const tabs = [...document.querySelectorAll("nav button")];

function openView(chosen) {
  tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", index === chosen));
  panels.forEach((panel, index) => (panel.hidden = index !== chosen));
  const hasLines = views[chosen] instanceof Stepper;
  byId("strides").hidden = !hasLines;
  byId("heat").parentElement.hidden = hasLines;
  player.open(views[chosen]);
}

const stride = (name) => () => seek(player.view.run[name](player.step));
const actions = {
  start: () => seek(0),
  back: () => seek(player.step - 1),
  play: () => player.playOrPause(),
  forward: () => seek(player.step + 1),
  end: () => seek(player.length),
  "back-over": stride("backOver"),
  over: stride("over"),
  out: stride("out"),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
byId("position").addEventListener("input", ({ target }) => seek(target.valueAsNumber));
tabs.forEach((tab, index) => tab.addEventListener("click", () => openView(index)));

const CONTROL_OF_KEY = {
  " ": "play",
  ArrowLeft: "back",
  ArrowRight: "forward",
  ArrowUp: "back-over",
  ArrowDown: "over",
  Home: "start",
  End: "end",
  o: "out",
  h: "heat",
};
document.addEventListener("keydown", (event) => {
  const control = byId(CONTROL_OF_KEY[event.key] ?? CONTROL_OF_KEY[event.key.toLowerCase()]);
  const owners = event.key === " " ? "select, pre, button, [type=checkbox]" : "select, pre";
  if (!control || control.closest("[hidden]") || event.target.matches(owners)) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  control.click();
});

const showHeat = () => document.body.classList.toggle("shows-heat", byId("heat").checked);
byId("heat").addEventListener("change", showHeat);
showHeat();

addEventListener("resize", () => player.show());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => player.show());
openView(tabs.findIndex((tab) => tab.getAttribute("aria-pressed") === "true"));
