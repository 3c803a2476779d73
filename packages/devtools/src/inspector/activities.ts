import type { Activity, Inspection } from "@watchword/core";

const withArms = (activity: Activity): Activity[] => [activity, ...activity.arms.flatMap(withArms)];

/** All of a brain's running waits, at any depth: its body's, a directed arm's, and its reaction's. */
export function everyWait({ body, directed, reaction }: Inspection): Activity[] {
  return [...body, ...(directed?.waits ?? []), ...(reaction?.waits ?? [])].flatMap(withArms);
}
