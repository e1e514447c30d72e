// The microphone, cut into sentences by loudness. The server decides whether a sound was speech.

const SECONDS = { before: 0.4, shortest: 0.15, longest: 25, patience: 8 };
const QUIETEST = 0.008;
const ABOVE_NOISE = 3;
const NOISE_SETTLES_SECONDS = 4;

let context;

/** Browsers start sound only after a tap, so call this from one first. */
export async function sound() {
  context ??= new AudioContext();
  await context.resume();
  return context;
}

function wav(blocks, rate) {
  const samples = Int16Array.from(blocks.flatMap((block) => [...block]), (value) => Math.max(-1, Math.min(1, value)) * 32767);
  const [longs, shorts] = [(...values) => Uint32Array.from(values), (...values) => Uint16Array.from(values)];
  const format = ["fmt ", longs(16), shorts(1, 1), longs(rate, rate * 2), shorts(2, 16)];
  return new Blob(["RIFF", longs(36 + samples.byteLength), "WAVE", ...format, "data", longs(samples.byteLength), samples]);
}

function cutter(rate, pause, onsentence) {
  let [blocks, voiced, quiet, noise] = [[], 0, 0, QUIETEST / ABOVE_NOISE];
  function flush() {
    const [heard, enough] = [blocks, voiced >= SECONDS.shortest];
    [blocks, voiced, quiet] = [[], 0, 0];
    if (enough) onsentence(wav(heard, rate));
  }
  function add(block) {
    const [seconds, level] = [block.length / rate, Math.hypot(...block) / Math.sqrt(block.length)];
    const loud = level > Math.max(QUIETEST, noise * ABOVE_NOISE);
    // The estimate falls quickly and rises slowly, so it follows a fan but not a voice.
    noise += ((level - noise) * seconds) / (level < noise ? 0.05 : NOISE_SETTLES_SECONDS);
    blocks.push(block);
    [voiced, quiet] = loud ? [voiced + seconds, 0] : [voiced, quiet + seconds];
    if (!voiced && blocks.length * seconds > SECONDS.before) blocks.shift();
    if (voiced && (quiet > pause || blocks.length * seconds > SECONDS.longest)) flush();
  }
  return { add, flush, started: () => voiced > 0 };
}

/** Calls `onsentence` with a WAV file after each `pause` seconds of quiet, and hears nothing while `deaf()`. */
export async function microphone(onsentence, { pause = 0.5, deaf = () => false } = {}) {
  if (!navigator.mediaDevices) throw new Error("A browser allows the microphone only over HTTPS or on localhost. Put Muninn behind a TLS proxy.");
  const audio = await sound();
  const stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } }).catch((error) => {
    throw new Error(`I cannot use the microphone (${error.message}). Check that there is one, and allow it for this site.`);
  });
  await audio.audioWorklet.addModule("/static/capture.js");
  const [source, node] = [audio.createMediaStreamSource(stream), new AudioWorkletNode(audio, "capture", { numberOfOutputs: 0 })];
  const { add, flush, started } = cutter(audio.sampleRate, pause, onsentence);
  node.port.onmessage = ({ data }) => deaf() || add(data);
  source.connect(node);
  function close() {
    node.port.close();
    node.port.onmessage = null;
    source.disconnect();
    stream.getTracks().forEach((track) => track.stop());
  }
  return { close, flush, started };
}

/** One sentence, or null if nobody speaks. `signal` ends it early. */
export async function oneSentence(signal, pause = 1) {
  let finish;
  const sentence = new Promise((resolve) => (finish = resolve));
  const open = await microphone(finish, { pause });
  const end = () => (open.flush(), finish(null));
  const waiting = setInterval(() => open.started() || end(), SECONDS.patience * 1000);
  if (signal?.aborted) end();
  signal?.addEventListener("abort", end);
  return sentence.finally(() => (clearInterval(waiting), open.close()));
}

export const MICROPHONE = "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21";
