// Talking to the server that served this page, and to no other.

async function request(method, path, body, signal) {
  const content = body instanceof Blob ? { body } : { headers: { "Content-Type": "application/json" }, body: body && JSON.stringify(body) };
  const init = { method, signal, ...content };
  const response = await fetch(`/api${path}`, init).catch(() => {
    throw new Error("I cannot reach Muninn. Check that it is running, and that you are on its network.");
  });
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event("signedout"));
  const { detail } = await response.json().catch(() => ({ detail: `The server failed (${response.status}).` }));
  throw new Error(detail);
}

const call = (method) => async (path, body) => (await request(method, path, body)).json();
export const [get, post, put, remove] = ["GET", "POST", "PUT", "DELETE"].map(call);

/** The objects of a response that comes as lines of JSON. */
export async function* events(method, path, body, signal) {
  const reader = (await request(method, path, body, signal)).body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    yield* lines.filter(Boolean).map((line) => JSON.parse(line));
  }
}

export const dataUrl = (blob) =>
  new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(`I cannot read ${blob.name}. Choose it again.`));
    Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result), onerror }).readAsDataURL(blob);
  });

export const base64 = (url) => url.split(",")[1] ?? "";

/** A path with a query, leaving out whatever is empty. */
export const withQuery = (path, values) => `${path}?${new URLSearchParams(Object.entries(values).filter(([, value]) => value))}`;
