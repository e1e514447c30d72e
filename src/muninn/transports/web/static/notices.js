// Reminders and other unprompted messages. A page takes them only while it can be seen; until then they wait.

import { events, post } from "./api.js";

const RETRY_MS = 3000;

export function listen(show, path = "/notices") {
  let connection;
  async function connect() {
    connection?.abort();
    const { signal } = (connection = new AbortController());
    while (!document.hidden && !signal.aborted) {
      try {
        for await (const notice of events("GET", path, undefined, signal)) {
          show(notice);
          await post(`${path}/shown`, { id: notice.id });
        }
      } catch {
        // The server is restarting or out of reach, and keeps whatever was not shown.
      }
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
  document.addEventListener("visibilitychange", connect);
  connect();
}
