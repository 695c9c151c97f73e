// Shows one of the self-contained reports over the page.

import { link } from "./api.js";
import { byId, element } from "./dom.js";

const viewer = byId("viewer");

export function showReport(kind, title) {
  const frame = Object.assign(element("iframe", ""), { title, src: link(`/reports/${kind}`) });
  frame.addEventListener("load", () => {
    frame.contentDocument.body.classList.add("framed");
    frame.contentWindow.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !event.defaultPrevented) viewer.close();
    });
    frame.contentWindow.focus();
  });
  byId("viewer-title").textContent = title;
  viewer.append(frame);
  viewer.showModal();
}

// A replay that is playing would go on behind a closed dialog.
viewer.addEventListener("close", () => viewer.querySelector("iframe").remove());
