import { sleep } from "watchword";

export function* rest() {
  sleep(500);
}
