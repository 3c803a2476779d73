import { inspect } from "@watchword/core";
import { inspectPerception, type PerceptionView } from "@watchword/perception";
import type { VNode } from "preact";
import type { Layer, Overlay } from "../../overlay/overlay.ts";
import { classes, Fragment, h } from "../jsx.ts";
import type { BrainProps, Session } from "../session.ts";
import { Blackboard } from "./blackboard.tsx";
import { Changes } from "./changes.tsx";
import { Filter, MoodBadge, Roster } from "./roster.tsx";
import { Section } from "./section.tsx";
import { SendForm } from "./send.tsx";
import { Explanations, Percepts, TargetField } from "./senses.tsx";
import { StateGraphs } from "./state-graph.tsx";
import { CarryOn, phaseOf, Transport } from "./transport.tsx";
import { Waits } from "./waits.tsx";

/** A brain's perception, if it has senses: then it has a place; or else no eyes, and explains itself with none of the game's code. */
function sensesOf({ session, brain }: BrainProps): PerceptionView | undefined {
  const view = inspectPerception(session.ai);
  return (view?.positionOf(brain) ?? view?.explain(brain, brain.id)) && view;
}

function WhyTab(props: BrainProps): VNode {
  const perception = sensesOf(props);
  return (
    <div class="split">
      <Section title="Changes">
        <Changes {...props} />
      </Section>
      {perception && (
        <Section title="Why did it not see me?" tool={<TargetField session={props.session} />}>
          <Explanations {...props} perception={perception} />
        </Section>
      )}
      <Section title="Waiting for">
        <Waits {...props} />
      </Section>
    </div>
  );
}

function MemoryTab(props: BrainProps): VNode {
  const perception = sensesOf(props);
  return (
    <>
      {perception && (
        <Section title="Percepts">
          <Percepts {...props} perception={perception} />
        </Section>
      )}
      <Section title="Blackboard">
        <Blackboard {...props} />
      </Section>
    </>
  );
}

const StatesTab = (props: BrainProps): VNode => (
  <Section title="States">
    <StateGraphs key={props.brain.id} {...props} />
  </Section>
);

const SendTab = (props: BrainProps): VNode => (
  <Section title="Send a trigger">
    <SendForm key={props.brain.id} {...props} />
  </Section>
);

/** Only the tab that shows is drawn, so the others cost nothing. */
const BRAIN_TABS: Record<string, (props: BrainProps) => VNode> = {
  Why: WhyTab,
  States: StatesTab,
  Memory: MemoryTab,
  Send: SendTab,
};

function Layers({ session, overlay: { layers } }: { readonly session: Session; readonly overlay: Overlay }): VNode {
  return (
    <Section title="Layers">
      <div class="chips">
        {(Object.keys(layers) as Layer[]).map((name) => (
          <button
            role="switch"
            aria-checked={layers[name]}
            onClick={() => session.act(() => (layers[name] = !layers[name]))}
          >
            {name}
          </button>
        ))}
      </div>
    </Section>
  );
}

/** The chosen brain's name, and the tabs under it. */
function Details({ session }: { readonly session: Session }): VNode {
  const { ai, chosen, time, overlay, tab } = session;
  const brain = chosen === undefined ? undefined : ai.get(chosen);
  const props = brain && { session, brain, inspection: inspect(brain) };
  const tabs = [
    ...Object.keys(BRAIN_TABS).filter((name) => time.live || name !== "Send"),
    ...(overlay ? ["Overlay"] : []),
  ];
  const Tab = BRAIN_TABS[tab];
  return (
    <>
      {props ? (
        <h2>
          <span class="id">{props.brain.id}</span>
          <span class="kind">{props.inspection.definition.name}</span>
          <MoodBadge brain={props.brain} />
        </h2>
      ) : (
        <p class="absent">{chosen === undefined ? "There are no brains." : `${chosen} is not here on this tick.`}</p>
      )}
      <div class="tabs" role="tablist">
        {tabs.map((name) => (
          <button role="tab" aria-selected={name === tab} onClick={() => session.choose({ tab: name })}>
            {name}
          </button>
        ))}
      </div>
      <div key={tab} class="scroll" role="tabpanel" aria-label={`The tab ${tab}`}>
        {Tab ? props && <Tab {...props} /> : overlay && <Layers session={session} overlay={overlay} />}
      </div>
    </>
  );
}

/** The whole panel; or while it is closed, its title alone. */
export function PanelView({ session, hotkey }: { readonly session: Session; readonly hotkey: string | false }): VNode {
  const { open, time } = session;
  const phase = phaseOf(time);
  return (
    <section class={classes("panel", open && "open")} aria-label="Watchword inspector" tabIndex={-1}>
      <div class="head">
        <button
          class="title"
          aria-expanded={open}
          aria-keyshortcuts={hotkey || undefined}
          onClick={() => session.choose({ open: !open })}
        >
          <b>Inspector</b>
          {hotkey && <kbd>{hotkey}</kbd>}
          <span class={`phase ${phase}`}>{phase}</span>
        </button>
        {open && <CarryOn session={session} />}
        {open && <Filter session={session} />}
      </div>
      {open && (
        <>
          <div class="top">
            <Transport session={session} />
            <Roster session={session} />
          </div>
          <Details session={session} />
        </>
      )}
    </section>
  );
}
