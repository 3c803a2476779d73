import { printable } from "../story.ts";

/** An element to be. Text is only ever a child or an attribute's value, so nothing can be taken for markup. */
export interface View {
  readonly tag: string;
  readonly props: Props;
  readonly children: readonly (View | string)[];
}

/** Attributes; listeners, such as `onclick`; `style`, as an object; and an input's `value` and `checked`. */
type Props = { readonly [name: string]: unknown };

/** What an element can hold. False and undefined keep a place, so that later elements keep theirs, and their focus. */
export type Content = View | string | false | undefined | readonly Content[];

const SVG = "http://www.w3.org/2000/svg";
const shownAs = /* @__PURE__ */ new WeakMap<Node, View>();

function flatten(content: Content): (View | string)[] {
  if (typeof content === "string") return [printable(content.replaceAll("\n", " "))];
  return Array.isArray(content) ? content.flatMap(flatten) : [(content as View | false | undefined) || ""];
}

/** Describes an element. Classes can follow the tag, as in `"p.note"`. */
export function h(name: string, props: Props = {}, ...content: Content[]): View {
  const [tag, ...classes] = name.split(".");
  const all = classes.length > 0 ? { ...props, class: classes.join(" ") } : props;
  return { tag: tag!, props: all, children: flatten(content) };
}

/** Runs a listener. */
type Runner = (listener: () => void) => void;

function setProps(element: HTMLElement, before: Props, after: Props, run: Runner): void {
  for (const name of Object.keys({ ...before, ...after })) {
    const value = after[name];
    if (name.startsWith("on")) {
      const listener = value as ((event: Event) => void) | undefined;
      Reflect.set(element, name, listener && ((event: Event) => run(() => listener(event))));
    } else if (name === "value" || name === "checked") {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? "");
    } else if (name === "style") {
      // One by one, which a content security policy allows.
      for (const key of Object.keys({ ...(before.style as object), ...(value as object) }))
        element.style.setProperty(key, (value as Record<string, string> | undefined)?.[key] ?? "");
    } else if (value === before[name]) continue;
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : `${value as string | number}`);
  }
}

function create(parent: Node, view: View | string): ChildNode {
  if (typeof view === "string") return document.createTextNode(view);
  const inSvg = view.tag === "svg" || (parent as Element).namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag);
}

/** Makes a node's children as described. It changes only what differs, so focus, scrolling and clicks are undisturbed. */
export function patch(parent: Node, views: readonly (View | string)[], run: Runner): void {
  views.forEach((view, index) => {
    let node = parent.childNodes[index];
    const before = node && shownAs.get(node);
    if (!node || before?.tag !== (typeof view === "string" ? undefined : view.tag)) {
      const made = create(parent, view);
      if (node) node.replaceWith(made);
      else parent.appendChild(made);
      node = made;
    }
    if (typeof view === "string") {
      if (node.nodeValue !== view) node.nodeValue = view;
      return;
    }
    patch(node, view.children, run);
    setProps(node as HTMLElement, shownAs.get(node)?.props ?? {}, view.props, run);
    shownAs.set(node, view);
  });
  while (parent.childNodes.length > views.length) parent.lastChild!.remove();
}

/** A listener that is given the text of its field. */
export const withText =
  (listener: (text: string) => void) =>
  ({ target }: Event): void =>
    listener((target as HTMLInputElement).value);
