import { createRuntime } from "watchword";
import { boss } from "./tsc/boss.js";

export default () => ({
  ai: createRuntime({ tickRate: 10 }),
  spawn: () => ({ definition: boss, host: { show() {} } }),
});
