import { COLOURS } from "../overlay/palette.ts";

const MONO = 'ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';

/** Returns the panel's style sheet. It lives in a shadow root, so it and the page's leave each other alone. */
export function styleSheet(): string {
  const { night, panel, line, text, muted, accent, good, bad, noise } = COLOURS;
  return `
:host { all: initial; display: block; height: 100%; color-scheme: dark; }
:host([floating]) {
  position: fixed; z-index: 2147483000; inset: 8px 8px 8px auto; height: auto;
  width: min(420px, 100vw - 16px); pointer-events: none;
}
:host([floating]) .panel { border: 1px solid ${line}; border-radius: 10px; box-shadow: 0 8px 30px #0008; }
:host([floating]) .panel:not(.open) { width: fit-content; margin-left: auto; }
* { box-sizing: border-box; scrollbar-width: thin; scrollbar-color: ${line} transparent; }
[hidden] { display: none; }
.panel {
  --names: min(184px, 52%); display: flex; flex-direction: column; overflow: hidden; pointer-events: auto; outline: none;
  background: ${panel}; color: ${text}; font: 12px/1.4 system-ui, sans-serif; font-variant-numeric: tabular-nums;
}
.panel.open { height: 100%; }
.panel:focus-visible .head { box-shadow: inset 0 2px ${accent}; }
:focus-visible:not(.panel) { outline: 2px solid ${accent}; outline-offset: -2px; }
p, ul, h2, h3, figure { margin: 0; padding: 0; list-style: none; }
b { font-weight: 600; }
code, textarea, .waits, .fields, table, .what, .junction .state { font: 11.5px/1.5 ${MONO}; }
.dim, .absent, .kind, .found, .cause, .shape, th, figcaption { color: ${muted}; }
.good { color: ${good}; }
.bad { color: ${bad}; overflow-wrap: anywhere; }
.left { color: ${accent}; }

button, input { font: inherit; }
button, input, textarea { margin: 0; color: inherit; }
button, textarea, input[type=search] {
  min-width: 0; height: 24px; padding: 0 8px; border: 1px solid ${line}; border-radius: 6px; background: ${night};
}
button:enabled { cursor: pointer; }
button:enabled:hover { border-color: ${muted}; }
::placeholder { color: ${muted}; opacity: 0.8; }
button.primary { flex: none; background: ${accent}; border-color: ${accent}; color: ${night}; font-weight: 600; }
button.primary:focus-visible { outline-offset: 1px; }
button.icon { display: grid; flex: none; place-items: center; width: 28px; padding: 0; }
button.icon svg { width: 13px; fill: currentColor; }

.head { display: flex; flex: none; align-items: center; gap: 8px; height: 36px; padding: 0 12px; }
button.title { display: flex; flex: none; align-items: center; gap: 7px; padding: 0; border: 0; background: none; font-size: 13px; }
kbd { padding: 0 5px; border: 1px solid ${line}; border-radius: 4px; color: ${muted}; font: 10.5px/1.5 ${MONO}; }
.phase { padding: 0 7px; border: 1px solid; border-radius: 9px; color: ${good}; font-size: 11px; }
.phase.paused { color: ${muted}; }
.phase.past { color: ${accent}; }
.filter { flex: 0 1 150px; width: 0; margin-left: auto; }

.top { flex: none; padding-bottom: 5px; }
.transport { display: grid; grid-template-columns: var(--names) minmax(0, 1fr); align-items: center; padding: 0 12px 4px; }
.buttons { display: flex; align-items: center; gap: 3px; }
.clock { display: grid; margin-left: 5px; color: ${muted}; font-size: 10.5px; line-height: 1.15; white-space: nowrap; }
.clock b { color: ${text}; font-size: 12.5px; }
.track { display: flex; justify-content: end; }
.scrub {
  flex: none; width: calc(var(--share) * 100% + 10px); height: 24px; margin-right: -5px;
  appearance: none; background: linear-gradient(#525f80 0 0) center / calc(100% - 10px) 4px no-repeat; cursor: ew-resize;
}
.scrub:disabled { opacity: 0.35; cursor: default; }
.scrub::-webkit-slider-thumb { width: 10px; height: 18px; border-radius: 3px; appearance: none; background: ${accent}; }
.scrub::-moz-range-thumb { width: 10px; height: 18px; border: 0; border-radius: 3px; background: ${accent}; }
.notice { margin: 0 12px 6px; padding-left: 8px; border-left: 2px solid ${accent}; color: ${accent}; overflow-wrap: anywhere; }

.roster { position: relative; overflow: hidden auto; }
.row {
  position: absolute; left: 0; right: 0; display: grid; align-items: center; padding: 0 12px; cursor: pointer;
  grid-template-columns: calc(var(--names) / 2) calc(var(--names) / 2) minmax(0, 1fr);
}
.row:hover { background: #ffffff0a; }
.row[aria-selected=true] { background: #ffffff14; box-shadow: inset 3px 0 ${accent}; }
.row > span { padding-right: 6px; }
.id, .mood, .kind { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; unicode-bidi: isolate; }
.mood { font-weight: 600; }
.found { padding: 2px 12px 0; }
.lane { position: relative; height: 10px; overflow: hidden; border-radius: 3px; background: ${night}; }
.lane > * { position: absolute; top: 0; right: 0; bottom: 0; }
.lane i { box-shadow: -1px 0 ${night}; }
.lane u { margin-left: -1px; border-left: 2px solid ${text}; background: ${night}99; pointer-events: none; }

h2, .absent { flex: none; height: 30px; padding: 7px 12px 0; border-top: 1px solid ${line}; background: ${night}; }
h2 { display: flex; align-items: baseline; gap: 8px; font-size: 14px; }
h2 .kind { flex: 1 1000 0; font-size: 12px; font-weight: 400; }
.tabs { display: flex; flex: none; padding: 0 4px; border-bottom: 1px solid ${line}; background: ${night}; }
.tabs button { height: 27px; margin-bottom: -1px; border: solid transparent; border-width: 0 0 2px; border-radius: 0; background: none; color: ${muted}; }
.tabs button[aria-selected=true]:enabled { border-color: ${accent}; color: ${text}; }
.scroll { flex: 1; min-height: 0; overflow: hidden auto; }
.section + .section { border-top: 1px solid ${line}; }
.section header { display: flex; flex: none; align-items: center; justify-content: space-between; gap: 8px; height: 26px; padding: 0 12px; }
.section header input { width: 130px; height: 20px; font-size: 11px; }
h3 { color: ${muted}; font-size: 10.5px; font-weight: 600; letter-spacing: 0.05em; text-transform: uppercase; white-space: nowrap; }
.body { position: relative; padding: 0 12px 6px; }
/* Each part has its share of the height whatever it holds, so that nothing jumps while the game runs. */
.split { display: flex; flex-direction: column; height: 100%; min-height: 300px; }
.split .section { display: flex; flex: 5 1 0; flex-direction: column; min-height: 0; }
.split .section:nth-child(2):not(:last-child) { flex: 1 1 44px; }
.split .body { flex: 1; overflow: hidden auto; }

.changes { margin: 0 -12px; }
button.change {
  display: grid; grid-template-columns: minmax(52px, auto) minmax(0, 1fr); align-items: baseline; gap: 0 8px; width: 100%; height: auto;
  padding: 2px 12px 3px 9px; border: 0; border-radius: 0; background: none; text-align: left; overflow-wrap: anywhere;
}
.change time { color: ${accent}; font-size: 11px; text-align: right; white-space: nowrap; }
.change .what::before { display: inline-block; width: 7px; height: 7px; margin-right: 6px; border-radius: 50%; background: var(--colour, ${line}); content: ""; }
.change .cause { grid-column: 2; }
.cause { display: block; }
.cause code { display: inline-block; color: ${noise}; font-size: 10.5px; }
.change:enabled:hover { background: #ffffff0a; }
.change[aria-current=true] { background: #ffffff14; }
.change[aria-current=true] .cause { color: ${text}; }
.change:disabled time { color: ${muted}; }
.change.future { opacity: 0.6; }
.why li { margin-bottom: 3px; overflow-wrap: anywhere; }
.why b { margin-right: 3px; }

figure + figure { margin-top: 8px; }
figcaption { min-height: 2.8em; overflow-wrap: anywhere; }
figcaption b { margin-right: 4px; color: ${text}; }
.graph { display: block; width: 100%; margin: 4px auto 0; }
.graph text { font: 12px ${MONO}; text-anchor: middle; dominant-baseline: central; fill: ${text}; }
.state rect { fill: ${night}; stroke: var(--colour); }
.state.live rect { fill: var(--colour); stroke: ${text}; stroke-width: 2; }
.state.live text { fill: ${night}; font-weight: 700; }
.state.any rect { fill: none; stroke: ${muted}; stroke-dasharray: 3 3; }
.state.any text { fill: ${muted}; }
.edge path { fill: none; stroke: #525f80; stroke-linejoin: round; }
.edge.leaving path { stroke: ${text}; }
.edge text { font-size: 10px; fill: ${muted}; stroke: ${panel}; stroke-width: 4; stroke-linejoin: round; paint-order: stroke; }
.edge.last path { stroke: ${accent}; stroke-width: 2.5; }
.taken, .edge .taken { fill: ${accent}; color: ${accent}; font-weight: 700; }

.junction { display: grid; grid-template-columns: minmax(0, 1fr) fit-content(36%) minmax(0, 1fr); margin-top: 6px; }
.junction li { display: contents; }
.legend span { color: ${muted}; font-size: 10.5px; overflow-wrap: anywhere; }
.legend :last-child { text-align: right; }
.junction .state { align-self: center; overflow: hidden; border-color: var(--colour); border-radius: 12px; text-overflow: ellipsis; white-space: nowrap; }
.junction .state.live { background: var(--colour); color: ${night}; font-weight: 700; }
.junction .state.any { border: 1px dashed ${muted}; background: none; color: ${muted}; }
.junction .state[aria-pressed=true] { box-shadow: 0 0 0 2px ${text}; }
.way { position: relative; display: grid; place-items: center; min-height: 33px; padding: 1px 14px; color: #7d8aad; }
.way.out { color: ${text}; scale: -1 1; }
.way i { position: absolute; left: 0; background: currentColor; }
.rail { width: 1px; height: 50%; }
.rail.up { top: 0; }
.rail.down { top: 50%; }
.wire { top: 50%; right: 3px; height: 1px; }
.wire.arrow::after { position: absolute; top: 50%; right: -1px; border: solid transparent; border-width: 4px 0 4px 7px; border-left-color: currentColor; translate: 0 -50%; content: ""; }
.way .lit { color: ${accent}; }
.rail.lit { width: 2px; }
.wire.lit { height: 2px; }
.reasons { position: relative; padding: 0 2px; background: ${panel}; color: ${muted}; font-size: 10.5px; line-height: 1.15; text-align: center; overflow-wrap: anywhere; }
.out .reasons { color: ${text}; scale: -1 1; }

li > ul { margin-left: 4px; padding-left: 9px; border-left: 1px solid ${line}; }
.line { display: flex; align-items: baseline; gap: 8px; }
.line > :first-child { flex: none; max-width: 60%; overflow-wrap: anywhere; }
.line .left { white-space: nowrap; }
.detail { flex: 1; min-width: 0; max-height: 9.6em; overflow: auto; overflow-wrap: anywhere; }
.waits .detail, .aside { color: ${muted}; }
.aside, .score { margin-left: 14px; }
.frame { margin-bottom: 3px; padding: 1px 8px 2px; border-left: 2px solid ${noise}; border-radius: 0 4px 4px 0; background: ${night}; }
.frame > code { display: block; color: ${noise}; overflow-wrap: anywhere; }
.frame > .fields { display: flex; flex-wrap: wrap; gap: 0 8px; margin: 0; padding: 0; border: 0; }
.frame .line > .key { max-width: none; }
.frame .detail { color: ${text}; }
.site { margin-left: auto; color: ${muted}; overflow-wrap: anywhere; }
.score { display: grid; grid-template-columns: minmax(0, 9em) 1fr 3.5em; align-items: center; gap: 8px; color: ${muted}; }
.score > :first-child { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.score.running { color: ${accent}; }
.bar { height: 6px; border-radius: 3px; background: ${night}; }
.bar i { display: block; height: 100%; border-radius: 3px; background: currentColor; }
.key, button.key { height: auto; padding: 0; border: 0; background: none; color: ${muted}; text-align: left; }
.key::before { display: inline-block; width: 1.1em; content: ""; }
.key[aria-expanded]::before { content: "▸" / ""; }
.key[aria-expanded=true]::before { content: "▾" / ""; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 0 6px 0 0; font-weight: 400; text-align: left; vertical-align: top; }
td:first-child { overflow-wrap: anywhere; }

form { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; overflow-wrap: anywhere; }
textarea { height: auto; padding: 4px 8px; resize: vertical; }
.shape code { color: ${text}; }
.submit { display: flex; align-items: center; gap: 8px; }
.refusals li { margin-top: 4px; padding-left: 8px; border-left: 2px solid ${accent}; color: ${muted}; }
.refusals code:first-child { color: ${text}; }
.chips { display: flex; flex-wrap: wrap; gap: 4px; }
.chips button { height: auto; min-height: 24px; border-radius: 12px; color: ${muted}; }
.chips :is([aria-pressed=true], [aria-checked=true]):enabled { border-color: ${accent}; background: ${accent}22; color: ${accent}; }
.chips [aria-checked=true]::before { content: "✓ " / ""; }
`;
}
