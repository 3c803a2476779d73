import { defineConfig } from "vite";
import watchword from "watchword/plugin";

export default defineConfig({
  plugins: [watchword.vite()],
  build: {
    outDir: "vite",
    sourcemap: true,
    modulePreload: false,
    rolldownOptions: { input: "main.ts", output: { entryFileNames: "main.js" } },
  },
});
