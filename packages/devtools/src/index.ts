export { toDot } from "./diagrams/dot.ts";
export { toMermaid } from "./diagrams/mermaid.ts";
export { attachInspector, type Inspector, type InspectorOptions } from "./inspector/inspector.ts";
export type { TimeControls } from "./inspector/time/time.ts";
export type { SearchMap } from "./overlay/ground.ts";
export { createOverlay, type Layer, type Overlay, type OverlayOptions } from "./overlay/overlay.ts";
export type { OverlayContext } from "./overlay/pen.ts";
