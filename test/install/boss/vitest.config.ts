import { defineConfig } from "vitest/config";
import watchword from "watchword/plugin";

export default defineConfig({ plugins: [watchword.vite()], test: { include: ["main.spec.ts"], reporters: "verbose" } });
