import { isObject, refuse } from "@watchword/checks";
import { checkNamed, type Harness } from "./harness.ts";

/** The types of `matchers`, to add to your test runner's own. */
export interface BrainMatchers<Result = void> {
  /** Asserts that the harness's brain is in this mood. */
  toBeInMood(mood: string): Result;
  /** Asserts that these are all the moods that it has had, the initial one first. */
  toHaveHadMoods(moods: readonly string[]): Result;
  /** Asserts that its reaction to this trigger has run: exactly `times` times, or by default at least once. */
  toHaveReactedTo(trigger: string | { readonly name: string }, times?: number): Result;
}

/** What a matcher returns to the test runner. */
export interface MatcherResult {
  readonly pass: boolean;
  message(): string;
}

function judge(
  received: unknown,
  claim: string,
  test: (harness: Harness) => [pass: boolean, fact: string],
): MatcherResult {
  if (!isObject(received) || typeof received.until !== "function")
    refuse("The value in expect(…)", received, "a harness, from testBrain");
  const harness = received as unknown as Harness;
  const [pass, fact] = test(harness);
  return {
    pass,
    message: () => `Expected the brain ${pass ? "not " : ""}to ${claim}, but ${fact}.\n\n${harness.text()}`,
  };
}

const quote = (value: unknown): string => JSON.stringify(value);

/**
 * Matchers for brains, to give to `expect.extend` in vitest or Jest. Each takes a harness, and a failure prints its
 * events.
 */
export const matchers = {
  toBeInMood: (received: unknown, expected: string): MatcherResult =>
    judge(received, `be in ${quote(expected)}`, ({ mood, definition }) => {
      checkNamed("state", expected, definition.states);
      return [mood === expected, `it is in ${quote(mood)}`];
    }),

  toHaveHadMoods: (received: unknown, expected: readonly string[]): MatcherResult =>
    judge(received, `have had ${quote(expected)}`, ({ moods }) => [
      quote(moods) === quote(expected),
      `it has had ${quote(moods)}`,
    ]),

  toHaveReactedTo(received: unknown, trigger: string | { readonly name: string }, times?: number): MatcherResult {
    const name = typeof trigger === "string" ? trigger : trigger.name;
    const often = (count: number): string => (count === 1 ? "once" : `${count} times`);
    return judge(
      received,
      `have reacted to ${quote(name)}${times === undefined ? "" : ` ${often(times)}`}`,
      ({ story, brain, definition }) => {
        checkNamed("reaction", name, definition.reactions);
        const { length } = story.filter(
          (event) => event.type === "reaction" && event.brain === brain.id && event.trigger === name,
        );
        return [times === undefined ? length > 0 : length === times, `it has done so ${often(length)}`];
      },
    );
  },
};
