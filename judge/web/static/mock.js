// The mock interview's clock in the top bar, and its debrief.

import { events, post } from "./api.js";
import { byId, element, fill, onActions } from "./dom.js";

const LAST_SECONDS = 300; // for which the clock is red

export async function refreshMock() {
  fill(byId("mock"), (await post("mock", { shown: byId("bench")?.dataset.problem })).html);
  tick();
}

/** Ends the mock, if it is still running. */
export async function debrief() {
  const panel = byId("debrief-text");
  panel.replaceChildren(element("p", "muted", "Measuring how your solutions grow…"));
  byId("debrief").showModal();
  try {
    for await (const { outcome, cancelled } of events("debrief")) {
      if (cancelled) throw new Error("Stopped. To see the debrief, run: judge mock end");
      if (outcome) fill(panel, outcome.html);
    }
    await refreshMock();
  } catch (error) {
    panel.replaceChildren(element("pre", "failure", error.message));
  }
}

function tick() {
  const clock = byId("clock");
  if (!clock) return;
  const left = Math.max(Math.ceil(clock.dataset.deadline - Date.now() / 1000), 0);
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.textContent = left ? time : "Time is up";
  clock.classList.toggle("bad", left <= LAST_SECONDS);
}

onActions({ debrief });
setInterval(tick, 250);
tick();
