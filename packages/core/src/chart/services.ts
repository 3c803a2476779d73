// How the compiler follows Effect services from a body to the definition that holds it. None of this exists at run time.
import type { Scope } from "effect/Scope";
import type { ServicesOf } from "../waits/arm.ts";

/** Marks a state's `run`, or a reaction, with the Effect services that it needs. `defineBrain` adds it by itself. */
export interface Uses<Services> {
  /** It is there for the compiler alone. */
  readonly "~services"?: Services;
}

/** A body as an arm, which takes no arguments. */
export type AsArm<Run> = Run extends (...args: never) => infer Out ? () => Out : Run;

/** `unknown` names no service, and would swallow those of other bodies. Every body has a scope. */
type Named<Services> = unknown extends Services ? never : Exclude<Services, Scope>;

/** The services that a state's `run` or a reaction needs. */
export type ServicesOfBody<Run> = "~services" extends keyof NonNullable<Run>
  ? Named<Exclude<NonNullable<Run>["~services"], undefined>>
  : Named<ServicesOf<AsArm<Run>>>;

type ServicesOfState<State> = State extends { readonly run?: infer Run } ? ServicesOfBody<Run> : never;

/** The services that any of a table of states needs. */
export type ServicesOfStates<States> = { [Name in keyof States]-?: ServicesOfState<States[Name]> }[keyof States];

/** The services that any of a table of reactions needs. */
export type ServicesOfReactions<Reactions> = {
  [Name in keyof Reactions]-?: ServicesOfBody<Reactions[Name]>;
}[keyof Reactions];

/**
 * Has the compiler infer a definition's states and reactions as they are written. Once it has, this is `unknown`, so a
 * misspelt key is still refused.
 */
export type Noting<States, Reactions> = [States, Reactions] extends [never, never]
  ? { readonly states: States; readonly reactions?: Reactions }
  : unknown;

/** `Marks` if any service is needed, and otherwise nothing. */
export type IfAny<Services, Marks> = [Services] extends [never] ? unknown : Marks;

/** Marks each body with its own services, so that a variant needs just those of the bodies that it keeps. */
export type ServiceMarks<States, Reactions> = IfAny<
  ServicesOfStates<States> | ServicesOfReactions<Reactions>,
  {
    readonly states: {
      readonly [Name in keyof States]: IfAny<
        ServicesOfState<States[Name]>,
        { readonly run?: Uses<ServicesOfState<States[Name]>> }
      >;
    };
    readonly reactions?: {
      readonly [Name in keyof Reactions]?: IfAny<
        ServicesOfBody<Reactions[Name]>,
        Uses<ServicesOfBody<Reactions[Name]>>
      >;
    };
  }
>;
