// What may be written at a place in a program. A scope is:
//   variables  `{ name, type }` of each one in sight. A "counter" is a number that must not be assigned
//   room       how much deeper forms may nest
//   npc        the text that gives the npc to a helper
//   helpers    the text of each generator that may be called
//   loops      the labels of the loops that a jump may name
//   waits, breaks, returns, throws, branches   whether each of those may be written
//   tidies     it is in a `finally` block, where to set a field again would rightly be warned of as undoing a set-up

export const deeper = (scope, changes) => ({
  ...scope,
  room: scope.room - 1,
  variables: [...scope.variables],
  ...changes,
});

/** The scope at the top of a function that is written in `scope`. */
export const inFunction = (scope, changes) =>
  deeper(scope, { loops: [], waits: true, breaks: false, returns: true, throws: false, branches: false, ...changes });

/** Adds a variable to the scope, and gives its name. */
export function declare(writer, scope, type, name = writer.name(type)) {
  scope.variables.push({ name, type });
  return name;
}

/** The name of a variable of one of these types, if there is one. */
export const variable = (writer, scope, ...types) =>
  writer.oneOf(...scope.variables.filter(({ type }) => types.includes(type)))?.name;

/** Makes a form that fits only where there is a variable of this type, whose name it gets. */
export const using = (type, write) => (writer, scope) => {
  const name = variable(writer, scope, type);
  return name && write(writer, scope, name);
};

/** Makes forms fit only where there is room, and gives them the scope inside. */
export const nesting = (forms) =>
  Object.fromEntries(
    Object.entries(forms).map(([name, [weight, write]]) => [
      name,
      [weight, (writer, scope) => scope.room > 0 && write(writer, deeper(scope))],
    ]),
  );
