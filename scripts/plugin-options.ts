import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url))
  .replaceAll("\\", "/")
  .replace(/[$()*+.?[\]^{|}]/g, "\\$&");

/** In a checkout the library is outside `node_modules`. As in a game, the plugin compiles all but the library, apart from the brains that ship compiled. */
export const pluginOptions = {
  exclude: new RegExp(`^${root}(dist/|packages/(?!guard/src/characters/|.*\\.(test|fixture)\\.ts$))`),
};
