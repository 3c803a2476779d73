import { build } from "esbuild";
import watchword from "watchword/plugin";

await build({
  plugins: [watchword.esbuild()],
  entryPoints: ["main.ts"],
  outdir: "esbuild",
  bundle: true,
  format: "esm",
  minify: true,
  sourcemap: true,
});
