// The three panes: their sizes, the focus among them, and the code's tab in a narrow window.

import { byId } from "./dom.js";
import { recall, remember } from "./storage.js";
import { isSelected, selectTab } from "./tabs.js";

const [LEAST, MOST, KEY_STEP] = [15, 85, 4]; // in percent of the bench
const narrow = matchMedia("(max-width: 56rem)"); // as in problem.css
const bench = byId("bench");

function makeDraggable(divider) {
  const isUpright = divider.getAttribute("aria-orientation") === "vertical";
  const position = () => Number(divider.getAttribute("aria-valuenow"));
  function place(percent) {
    const kept = Math.min(Math.max(percent, LEAST), MOST);
    divider.setAttribute("aria-valuenow", kept.toFixed(1));
    bench.style.setProperty(`--${divider.id}`, `${kept}%`);
    remember(divider.id, kept);
  }
  divider.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    if (!isUpright) openConsole();
    divider.setPointerCapture(event.pointerId);
  });
  divider.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!divider.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = bench.getBoundingClientRect();
    place(100 * (isUpright ? (clientX - left) / width : (clientY - top) / height));
  });
  divider.addEventListener("keydown", ({ key }) => {
    const sign = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    if (sign) place(position() + sign * KEY_STEP);
  });
  place(recall(divider.id) ?? position());
}

function openConsole() {
  bench.classList.remove("quiet-console");
}

export function showCode() {
  if (narrow.matches) selectTab(byId("tab-code"));
}

/** From the code to the result, to the statement, and round again. */
export function focusNextPane(editor) {
  const selectedTab = (pane) => byId(pane).querySelector("[role=tab][aria-selected=true]");
  if (byId("code").contains(document.activeElement)) selectedTab("console").focus();
  else if (byId("console").contains(document.activeElement)) selectedTab("reading").focus();
  else editor.focus();
}

document.querySelectorAll("[role=separator]").forEach(makeDraggable);
byId("console").addEventListener("tabselected", openConsole, { capture: true });
narrow.addEventListener("change", () => {
  if (!narrow.matches && isSelected(byId("tab-code"))) selectTab(byId("tab-statement"));
});
