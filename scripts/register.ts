// `watchword/register` for a checkout: node --import tsx --import ./scripts/register.ts FILE
import { register } from "node:module";
import { pluginOptions } from "./plugin-options.ts";

register("../packages/plugin/src/hooks.ts", import.meta.url, { data: pluginOptions });
