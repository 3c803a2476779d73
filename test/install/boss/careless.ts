import { sleep } from "watchword";

// eslint-disable-next-line require-yield -- The plugin must find this mistake.
export function* rest() {
  sleep(500);
}
