// The few things that every module does to the document.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** Only for the server's templates, which escape every value. */
export function fill(container, html) {
  container.innerHTML = html;
}

export function notify(message) {
  byId("notice-text").textContent = message;
  byId("notice").hidden = false;
}

/** Hides the notice, unless another has taken its place. */
export function withdraw(message) {
  if (byId("notice-text").textContent === message) byId("notice").hidden = true;
}

/** Runs a handler when a button with its name in `data-action` is pressed, now or later. */
export function onActions(handlers) {
  document.addEventListener("click", async (event) => {
    const button = event.target.closest("[data-action]");
    if (!button || !Object.hasOwn(handlers, button.dataset.action)) return;
    try {
      await handlers[button.dataset.action](button.dataset, button);
    } catch (error) {
      notify(error.message);
    }
  });
}

/** Whether a plain key belongs to whatever has the focus. */
export const isTyping = (event) => event.target.matches("input, textarea, select");

onActions({
  dismiss: () => (byId("notice").hidden = true),
  "open-dialog": ({ dialog }) => byId(dialog).showModal(),
  "close-dialog": (_, button) => button.closest("dialog").close(),
});
