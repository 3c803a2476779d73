import type { BrainEvent, Recording } from "@watchword/core";
import type { Scenario } from "@watchword/scenario";
import type { Cause } from "../inspector/time/causes.ts";

/** What a replay page holds besides code. With no recording, the scenario itself is played. */
export interface Contents {
  readonly title: string;
  /** All that happens, so that the timelines are whole before any of it has been played. */
  readonly events: readonly (BrainEvent & { readonly cause?: Cause | undefined })[];
  readonly scenario?: Scenario | undefined;
  readonly recording?: Recording | undefined;
}

/** The id of the element that holds the contents: as JSON, gzipped, in base64. No text can break out of that. */
export const CONTENTS_ID = "contents";
