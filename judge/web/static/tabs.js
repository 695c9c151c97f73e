// Every tab list on the page, also one that arrives later: clicks, and the arrow keys.

import { byId } from "./dom.js";

const tabsBeside = (tab) => [...tab.closest("[role=tablist]").querySelectorAll("[role=tab]")];

export const isSelected = (tab) => tab.getAttribute("aria-selected") === "true";

export function selectTab(chosen) {
  for (const tab of tabsBeside(chosen)) {
    tab.setAttribute("aria-selected", tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    const panel = byId(tab.getAttribute("aria-controls"));
    if (panel.getAttribute("role") === "tabpanel") panel.hidden = tab !== chosen;
  }
  chosen.dispatchEvent(new Event("tabselected"));
}

document.addEventListener("click", (event) => {
  const tab = event.target.closest("[role=tab]");
  if (tab) selectTab(tab);
});

document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || !event.target.matches("[role=tab]")) return;
  const shown = tabsBeside(event.target).filter((tab) => tab.offsetParent);
  const next = shown.at((shown.indexOf(event.target) + step) % shown.length);
  selectTab(next);
  next.focus();
});
