/** Sets a key as data, even if it is `__proto__`. */
export function put(object: object, key: PropertyKey, value: unknown): void {
  if (key !== "__proto__") (object as Record<PropertyKey, unknown>)[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}
