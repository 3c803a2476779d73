import { COLOURS } from "../overlay/palette.ts";

const MONO = 'ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';

/** Returns the panel's style sheet. It lives in a shadow root, so it and the page's leave each other alone. */
export function styleSheet(): string {
  const { night, panel, line, text, muted, accent, good, bad } = COLOURS;
  return `
:host { all: initial; display: block; height: 100%; color-scheme: dark; }
:host([floating]) {
  position: fixed; z-index: 2147483000; inset: 8px 8px 8px auto; height: auto;
  width: min(400px, 100vw - 16px); pointer-events: none;
}
:host([floating]) .panel { border: 1px solid ${line}; border-radius: 10px; box-shadow: 0 8px 30px #0008; }
:host([floating]) .panel:not(.open) { width: fit-content; margin-left: auto; }
* { box-sizing: border-box; scrollbar-width: thin; scrollbar-color: ${line} transparent; }
[hidden] { display: none; }
.panel {
  display: flex; flex-direction: column; overflow: hidden; pointer-events: auto; outline: none;
  background: ${panel}; color: ${text}; font: 12.5px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums;
}
.panel.open { height: 100%; }
:focus-visible:not(.panel) { outline: 2px solid ${accent}; outline-offset: -2px; }
p, ul, h2, figure { margin: 0; padding: 0; list-style: none; }
b { font-weight: 600; }
.dim, .absent, th, figcaption { color: ${muted}; }
.good { color: ${good}; }
.bad { color: ${bad}; overflow-wrap: anywhere; }

button, input, select { font: inherit; color: inherit; margin: 0; accent-color: ${accent}; }
button, select, input:not([type=range], [type=checkbox]) {
  min-width: 0; height: 26px; padding: 0 8px; border: 1px solid ${line}; border-radius: 6px; background: ${night};
}
button:enabled { cursor: pointer; }
button:enabled:hover { border-color: ${muted}; }
input[type=search] { width: 100%; }
::placeholder { color: ${muted}; opacity: 0.8; }
button.primary { background: ${accent}; border-color: ${accent}; color: ${night}; font-weight: 600; }
button.primary:focus-visible { outline-offset: 1px; }
button.icon { display: grid; place-items: center; width: 32px; padding: 0; }
button.icon svg { width: 14px; fill: currentColor; }

button.title {
  display: flex; flex: none; align-items: center; gap: 8px; height: 34px; padding: 0 12px;
  border: 0; border-radius: 9px; background: none; font-size: 13px;
}
kbd { margin-left: auto; padding: 0 5px; border: 1px solid ${line}; border-radius: 4px; color: ${muted}; font: 11px/1.5 ${MONO}; }
.phase { padding: 0 7px; border: 1px solid; border-radius: 9px; color: ${good}; font-size: 11px; }
.phase.paused { color: ${muted}; }
.phase.past { color: ${accent}; }

.top { flex: none; border-bottom: 1px solid ${line}; }
.transport, .filter { display: flex; align-items: center; gap: 5px; padding: 0 12px; }
.clock { margin-left: auto; color: ${muted}; white-space: nowrap; }
.clock b { margin-right: 4px; color: ${text}; }
.scrub { display: block; width: calc(100% - 8px); height: 26px; margin: 2px 4px; border-radius: 13px; }
.notice { margin: 0 12px 8px; padding-left: 8px; border-left: 2px solid ${accent}; color: ${accent}; overflow-wrap: anywhere; }
.filter { gap: 10px; margin-bottom: 6px; white-space: nowrap; }

.roster { position: relative; overflow: hidden auto; }
.row {
  position: absolute; left: 0; right: 0; display: grid; grid-template-columns: minmax(0, 1fr) auto;
  align-content: center; gap: 1px 8px; padding: 0 12px; cursor: pointer;
}
.row:hover { background: #ffffff0a; }
.row[aria-selected=true] { background: #ffffff14; box-shadow: inset 3px 0 ${accent}; }
.id, .mood { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; unicode-bidi: isolate; }
.mood { max-width: 21em; font-weight: 600; }
.lane { position: relative; grid-column: 1 / -1; height: 7px; overflow: hidden; border-radius: 3px; background: ${night}; }
.lane > * { position: absolute; top: 0; right: 0; bottom: 0; }
.lane i { box-shadow: -1px 0 ${night}; }
.lane u { border-left: 2px solid ${text}; background: ${night}99; pointer-events: none; }

.scroll { flex: 1; min-height: 0; overflow: hidden auto; }
.sections { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr)); align-items: start; }
h2, .absent { grid-column: 1 / -1; padding: 8px 12px; }
h2 { display: flex; justify-content: space-between; gap: 8px; font-size: 14px; }
details { min-width: 0; padding: 0 12px; border-top: 1px solid ${line}; }
details[open] { padding-bottom: 10px; }
summary { padding: 6px 0; color: ${muted}; font-size: 11px; font-weight: 600; letter-spacing: 0.05em; text-transform: uppercase; cursor: pointer; }

figure + figure { margin-top: 8px; }
figcaption { overflow-wrap: anywhere; }
figcaption b { margin-right: 4px; color: ${text}; }
.graph { overflow: auto hidden; }
.graph svg { display: block; width: 100%; margin: 4px auto 0; }
.graph text { font: 12px ${MONO}; text-anchor: middle; dominant-baseline: central; fill: ${text}; }
.state rect { fill: ${night}; stroke: var(--colour); }
.state.live rect { fill: var(--colour); stroke: ${text}; stroke-width: 2; }
.state.live text { fill: ${night}; font-weight: 700; }
.state.any rect { fill: none; stroke: ${muted}; stroke-dasharray: 3 3; }
.state.any text { fill: ${muted}; }
.edge path { fill: none; stroke: #525f80; stroke-linejoin: round; }
.dense .edge:not(.leaving, .last) { opacity: 0.45; }
.edge.leaving path { stroke: ${text}; }
.edge text { font-size: 10px; fill: ${muted}; stroke: ${panel}; stroke-width: 4; stroke-linejoin: round; paint-order: stroke; }
.edge.last path { stroke: ${accent}; stroke-width: 2.5; }
.edge .taken { fill: ${accent}; font-weight: 700; }

.steady { min-height: 5.8em; }
.exits { color: ${muted}; }
.exits b { color: ${text}; }
.exits, .waits, .fields, table, .changes, form input { font: 11.5px/1.6 ${MONO}; }
li > ul { margin-left: 4px; padding-left: 9px; border-left: 1px solid ${line}; }
.line { display: flex; align-items: baseline; gap: 8px; }
.line > :first-child { flex: none; max-width: 60%; overflow-wrap: anywhere; }
.detail { flex: 1; min-width: 0; max-height: 9.6em; overflow: auto; overflow-wrap: anywhere; }
.waits .detail, .aside { color: ${muted}; }
.aside, .score { margin-left: 14px; }
.left { color: ${accent}; white-space: nowrap; }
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
.why li { margin-top: 5px; overflow-wrap: anywhere; }
.why b { margin-right: 4px; }
.changes { max-height: 12em; overflow: auto; }
button.change { display: flex; gap: 10px; width: 100%; height: auto; padding: 0; border: 0; background: none; text-align: left; overflow-wrap: anywhere; }
.change .left { flex: none; min-width: 4.5em; text-align: right; }
.change:enabled:hover { background: #ffffff14; }
.change:disabled .left { color: ${muted}; }
.change.future { opacity: 0.6; font-style: italic; }
form { display: flex; gap: 5px; margin-bottom: 4px; }
form select { flex: none; max-width: 40%; }
form input { flex: 1; }
.layers { display: grid; grid-template-columns: repeat(auto-fill, minmax(100px, 1fr)); gap: 2px; }
.layers label { display: flex; align-items: center; gap: 6px; cursor: pointer; }
`;
}
