// Runs one job at a time on the attempt, and shows its progress and then its outcome.

import { events } from "./api.js";
import { byId, element, fill } from "./dom.js";
import { selectTab } from "./tabs.js";

export class Runs {
  #problem;
  #save;
  #current;
  #target; // where the job that is running will show its outcome

  constructor(problem, save) {
    this.#problem = problem;
    this.#save = save;
  }

  /**
   * Stops the job before. Resolves to the outcome, or to null if there was none.
   * An outcome's HTML replaces the whole result, unless it is an addition to it.
   */
  async start(action, fields, { title, isAddition = false, isSaved = false }) {
    this.#current?.abort();
    this.#current = new AbortController();
    this.#target = byId(isAddition ? "addition" : "outcome");
    const [signal, target] = [this.#current.signal, this.#target];
    this.#showStart(title, isAddition);
    try {
      if (!isSaved) await this.#save();
      for await (const event of events(`${this.#problem}/${action}`, fields, signal)) {
        if (signal.aborted) break;
        if (event.progress) showProgress(event.progress, isAddition);
        if (event.cancelled) throw new Error("Stopped, for another run or with the server.");
        if (event.outcome) {
          if (event.outcome.html !== undefined) show(target, event.outcome.html, isAddition);
          return event.outcome;
        }
      }
    } catch (error) {
      if (!signal.aborted) target.replaceChildren(element("pre", "failure", error.message));
    } finally {
      if (!signal.aborted) this.#showEnd();
    }
    return null;
  }

  stop() {
    this.#current?.abort();
    this.#target?.append(element("p", "muted", "Stopped."));
    this.#showEnd();
  }

  #showStart(title, isAddition) {
    if (!isAddition) {
      selectTab(byId("tab-result"));
      rescueFocusFrom(byId("result"));
      byId("addition").replaceChildren();
      byId("outcome").replaceChildren(element("div", "chips early"));
    }
    byId("stage").textContent = title;
    byId("bar").removeAttribute("value");
    byId("working").hidden = false;
    byId("result").setAttribute("aria-busy", true);
  }

  #showEnd() {
    rescueFocusFrom(byId("working"));
    byId("working").hidden = true;
    byId("result").setAttribute("aria-busy", false);
  }
}

/** Before a button goes, since the keyboard would otherwise start again from the top. */
function rescueFocusFrom(container) {
  if (container.contains(document.activeElement)) byId("result").focus();
}

function showProgress({ stage, done, total, case: finished }, isAddition) {
  const count = [done, total].filter(Boolean).map((each) => each.toLocaleString()).join(" of ");
  byId("stage").textContent = done ? `${stage} ${count}` : stage;
  if (total && done) byId("bar").value = done / total;
  else byId("bar").removeAttribute("value");
  if (finished && !isAddition) {
    const chip = element("span", `chip ${finished.passed ? "good" : "bad"}`, finished.label);
    byId("outcome").firstChild.append(chip);
  }
}

function show(target, html, isAddition) {
  fill(target, html);
  if (isAddition) return;
  byId("result").scrollTop = 0;
  byId("announcement").textContent = target.querySelector("h2")?.textContent;
}
