import esbuild from "rollup-plugin-esbuild";
import watchword from "watchword/plugin";

/** @type {import("rollup").RollupOptions} */
export default {
  // Listed last, it still runs first.
  plugins: [esbuild({ minify: true, target: "es2022" }), watchword.rollup()],
  input: "main.ts",
  external: /^watchword/,
  output: { dir: "rollup", sourcemap: true },
};
