// Requests to the server. Each carries the token from this page's own address.

import { notify } from "./dom.js";

const token = new URLSearchParams(location.search).get("token");

/** No server answers, or one that has a new token. */
class ServerGone extends Error {
  constructor() {
    super("The server has stopped. Run judge serve, and open the address that it prints.");
  }
}

export function link(path, query = {}) {
  return `${path}?${new URLSearchParams({ token, ...query })}`;
}

async function send(path, fields, signal) {
  const options = { method: "POST", body: JSON.stringify(fields), signal };
  const response = await fetch(link(`/api/${path}`), options).catch(rethrow);
  if (response.status === 403) throw new ServerGone();
  if (!response.ok) throw new Error(await response.text());
  return response;
}

function rethrow(error) {
  throw error.name === "AbortError" ? error : new ServerGone();
}

export async function post(path, fields = {}) {
  const answer = await (await send(path, fields)).json();
  if (answer.notice) notify(answer.notice);
  return answer;
}

/** The events of a job, one for each line of JSON. Aborting the signal stops the job. */
export async function* events(path, fields = {}, signal = undefined) {
  const response = await send(path, fields, signal);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const { value, done } = await reader.read().catch(rethrow);
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop();
    for (const line of lines) {
      const event = JSON.parse(line);
      if (event.error) throw new Error(event.error);
      yield event;
    }
  }
}
