// Prints the dependencies that Vite's server bundles before any page asks for them.
import console from "node:console";
import { createServer } from "vite";

const server = await createServer({
  optimizeDeps: { entries: ["main.ts"] },
  server: { middlewareMode: true, ws: false, watch: null },
});
const { depsOptimizer } = server.environments.client;
await depsOptimizer.scanProcessing;
console.log(`BUNDLED ${depsOptimizer.metadata.depInfoList.map(({ id }) => id).sort()}`);
await server.close();
