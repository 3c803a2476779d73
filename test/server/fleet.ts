import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFailed, onTestFinished } from "vitest";
import { onPath } from "../programs.ts";

const root = join(import.meta.dirname, "../..");

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts a program that ends with the test, and waits until it prints `ready`. If it exits first, that rejects. */
async function run(program, args, ready, options) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
  const exited = once(child, "close").then(([code]) => code);
  let output = "";
  const signal = (name) => void child.kill(name);
  const stop = (name) => (signal(name), exited);
  onTestFinished(() => stop("SIGKILL"));
  onTestFailed(() => console.log(`${args.join(" ")}\n${output}`));
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (text) => (output += text).includes(ready) && resolve());
    exited.then((code) => reject(new Error(`It has exited with ${code}: ${output}`)), reject);
  });
  return { signal, stop, output: () => output };
}

/** Another program can take a free port before ours does. */
async function onFreePort(start) {
  for (let tries = 1; ; tries++) {
    const port = await freePort();
    try {
      return { ...(await start(String(port))), port, address: `127.0.0.1:${port}` };
    } catch (error) {
      if (tries === 5 || !/already in use/.test(error.message)) throw error;
    }
  }
}

/** An empty Redis on loopback, which writes no file. */
export async function startRedis() {
  const program = onPath(["redis-server"], "Install it, with apt-get install redis-server or brew install redis.");
  const start = (port) =>
    run(program, ["--bind", "127.0.0.1", "--port", port, "--save", ""], "Ready to accept", { cwd: tmpdir() });
  const redis = await onFreePort(start);
  return { ...redis, url: `redis://${redis.address}`, restart: () => start(String(redis.port)) };
}

/** What `npm run serve` runs, with just these arguments. */
export function serve(...args) {
  // Colyseus takes a process for dead after 2 seconds of silence, which a loaded machine can exceed.
  const env = { ...process.env, COLYSEUS_PRESENCE_SHORT_TIMEOUT: "4000" };
  return run(
    process.execPath,
    ["--import", "tsx", "--import", "./scripts/register.ts", "examples/server/main.ts", ...args],
    "Play at",
    { cwd: root, env },
  );
}

/** A game server on a free port. */
export async function startServer(redis) {
  const server = await onFreePort((port) => serve("--port", port, ...(redis ? ["--redis", redis.url] : [])));
  return { ...server, url: `http://${server.address}` };
}
