import { messageOf } from "@watchword/checks";
import { Component, type ComponentChildren, type VNode } from "preact";
import { h } from "../jsx.ts";

interface Props {
  readonly title: string;
  /** A control beside the title. */
  readonly tool?: VNode;
  readonly children?: ComponentChildren;
}

/** A titled part of a tab. Drawing runs some of the game's code, such as its `blocked`. If that throws, the rest still shows. */
export class Section extends Component<Props, { readonly failed?: Props; readonly error?: unknown }> {
  override componentDidCatch(error: unknown): void {
    this.setState({ failed: this.props, error });
  }

  render(): VNode {
    const { title, tool, children } = this.props;
    // Each drawing of the panel brings new props, and so another try.
    const failed = this.state.failed === this.props;
    return (
      <div class="section" role="group" aria-label={title}>
        <header>
          <h3>{title}</h3>
          {tool}
        </header>
        <div class="body">
          {failed ? <p class="bad">This cannot be shown: {messageOf(this.state.error)}</p> : children}
        </div>
      </div>
    );
  }
}
