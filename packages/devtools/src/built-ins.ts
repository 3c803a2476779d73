// Told by their tags, which hold for subclasses, and for values of an iframe or of Jest, where `instanceof` fails.
const tagOf = (value: unknown): string => Object.prototype.toString.call(value);

export const isMap = (value: unknown): value is Map<unknown, unknown> => tagOf(value) === "[object Map]";
export const isSet = (value: unknown): value is Set<unknown> => tagOf(value) === "[object Set]";
export const isDate = (value: unknown): value is Date => tagOf(value) === "[object Date]";
