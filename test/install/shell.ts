import { execSync } from "node:child_process";

/** As in a user's shell, without what `npm run` has set. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|INIT_CWD|NODE_PATH)/.test(name),
  ),
);

export const sh = (cwd, command) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });
