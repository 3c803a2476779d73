import type { Playbook } from "./roles.ts";

/** Identifies one tactic, in one role and context. */
export interface Slot {
  readonly role: string;
  readonly context: string;
  readonly tactic: string;
}

/** A cell for each role, context and tactic. A row, the tactics of one role and context, is made when it is written. */
export class Table<Cell extends object> {
  readonly #rows = new Map<string, Map<string, Cell[]>>();

  constructor(
    private readonly playbook: Playbook,
    private readonly blank: () => Cell,
  ) {}

  get isEmpty(): boolean {
    return this.#rows.size === 0;
  }

  row(role: string, context: string): readonly Cell[] | undefined {
    return this.#rows.get(role)?.get(context);
  }

  /** The cell as it is, or a blank one, without making its row. */
  read({ role, context, tactic }: Slot): Cell {
    return this.row(role, context)?.[this.playbook.get(role)!.indexOf(tactic)] ?? this.blank();
  }

  /** The cell to write to. There is none for a role or tactic that only an older save knew. */
  open({ role, context, tactic }: Slot): Cell | undefined {
    const tactics = this.playbook.get(role);
    if (!tactics?.includes(tactic)) return undefined;
    const contexts = this.#rows.get(role) ?? new Map<string, Cell[]>();
    const row = contexts.get(context) ?? tactics.map(this.blank);
    this.#rows.set(role, contexts.set(context, row));
    return row[tactics.indexOf(tactic)];
  }

  forEachRow(visit: (row: readonly Cell[], role: string, context: string) => void): void {
    for (const [role, contexts] of this.#rows) for (const [context, row] of contexts) visit(row, role, context);
  }

  /** Copies of the cells, each with its slot. */
  list(): (Slot & Cell)[] {
    const cells: (Slot & Cell)[] = [];
    this.forEachRow((row, role, context) => {
      this.playbook.get(role)!.forEach((tactic, index) => cells.push({ role, context, tactic, ...row[index]! }));
    });
    return cells;
  }

  /** Writes over the cells that `list` gave, here or in another table. */
  write(cells: readonly (Slot & Cell)[]): void {
    for (const { role, context, tactic, ...content } of cells) {
      const cell = this.open({ role, context, tactic });
      if (cell) Object.assign(cell, content);
    }
  }

  clear(): void {
    this.#rows.clear();
  }
}
