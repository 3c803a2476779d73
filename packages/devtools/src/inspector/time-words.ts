import type { Runtime } from "@watchword/core";

/** A number of milliseconds, as seconds. */
export const seconds = (ms: number): string => (ms === Infinity ? "for ever" : `${(ms / 1000).toFixed(2)} s`);

/** The time of a tick. */
export const timeOf = ({ tickRate }: Runtime, tick: number): string => seconds((tick * 1000) / tickRate);
