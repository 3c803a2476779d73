// What compiled code tells `watchword/frames` about a generator function. packages/core/src/exact/shape.ts, which the
// plugin may not import, says what each key means.

export interface Slot {
  index: number;
  parts?: Slot[] | undefined;
  receiver?: true | undefined;
  time?: true | undefined;
}

export interface Local {
  key: string;
  parts?: Slot[] | undefined;
  called?: true | undefined;
  parameter?: true | undefined;
  rest?: true | undefined;
  result?: true | undefined;
  changed?: true | undefined;
  time?: true | "somehow" | undefined;
}

export interface WaitSite {
  line: number;
  code?: string | undefined;
  locals: number[];
  live: number;
  slots: Slot[];
  cursors?: number[] | undefined;
  completions?: number[] | undefined;
  passable?: number | undefined;
  hazards?: [code: string, text: string][] | undefined;
}

export interface Shape {
  name: string;
  file: string;
  line: number;
  hash: string;
  locals: Local[];
  waits: WaitSite[];
  slots: number;
  outer: string[];
  refusal?: string;
}
