import type { VNode } from "preact";
import { h } from "../jsx.ts";
import { partsOf, preview } from "../preview.ts";
import type { BrainProps, Session } from "../session.ts";

const MAX_PARTS = 200;

interface FieldsProps {
  readonly session: Session;
  readonly value: unknown;
  /** What the value is known by, among those that are unfolded. */
  readonly path: readonly string[];
}

/** A value's parts, as a tree. Only what is unfolded is read, so a value can be of any size, and can hold itself. */
export function Fields({ session, value, path }: FieldsProps): VNode {
  const { unfolded } = session;
  const items = partsOf(value, MAX_PARTS + 1).map(([name, part], index) => {
    if (index === MAX_PARTS) return <li class="dim">Only the first {MAX_PARTS} are shown.</li>;
    const key = JSON.stringify([...path, name]);
    const folds = partsOf(part, 1).length > 0;
    const open = folds && unfolded.has(key);
    const toggle = (): void => session.act(() => unfolded.delete(key) || unfolded.add(key));
    return (
      <li>
        <div class="line">
          {folds ? (
            <button class="key" aria-expanded={open} onClick={toggle}>
              {name}
            </button>
          ) : (
            <span class="key">{name}</span>
          )}
          <span class="detail">{preview(part)}</span>
        </div>
        {open && <Fields session={session} value={part} path={[...path, name]} />}
      </li>
    );
  });
  return <ul class="fields">{items}</ul>;
}

export function Blackboard({ session, brain: { blackboard } }: BrainProps): VNode {
  if (partsOf(blackboard, 1).length === 0) return <p class="dim">It has no fields.</p>;
  return <Fields session={session} value={blackboard} path={["blackboard"]} />;
}
