// `node --import watchword/register game.js` compiles the game's generators as Node loads them.
import { register } from "node:module";

// Without this, a stack trace would point into the compiled code.
process.setSourceMapsEnabled(true);
register("./hooks.js", import.meta.url);
