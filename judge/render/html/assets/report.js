"use strict";

for (const button of document.querySelectorAll("#growth button")) {
  button.addEventListener("click", () => {
    const curve = document.getElementById(button.getAttribute("aria-controls"));
    button.setAttribute("aria-pressed", !curve.toggleAttribute("hidden"));
  });
}

const figures = document.querySelectorAll("#matrix button");
for (const button of figures) {
  button.addEventListener("click", () => {
    document.getElementById("matrix").dataset.shown = button.value;
    for (const other of figures) other.setAttribute("aria-pressed", other === button);
  });
}
