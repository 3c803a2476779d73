import type { Streams } from "../brain/streams.ts";
import { ObservableChannel, type Report } from "./channel.ts";
import { Subscriptions } from "./connections.ts";

/** Supplies the kernel's streams from RxJS. */
export function rxjsAdapter(report: Report): Streams {
  return {
    createChannel: () => new ObservableChannel(report),
    createConnections: () => new Subscriptions(report),
  };
}
