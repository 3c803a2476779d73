import type { Vec } from "@watchword/space";
import { numberIn, sizeIn, textIn, type Json } from "../values.ts";

export interface Layer {
  readonly json: Json;
  readonly name: string;
  readonly offset: Vec;
  /** The side of a cell. */
  readonly gridSize: number;
}

export function readLayer(json: Json): Layer {
  return {
    json,
    name: textIn(json, "__identifier"),
    offset: { x: numberIn(json, "__pxTotalOffsetX"), y: numberIn(json, "__pxTotalOffsetY") },
    gridSize: sizeIn(json, "__gridSize"),
  };
}
