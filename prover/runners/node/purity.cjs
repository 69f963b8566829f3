// What a call does to its arguments, and what its result shares with them.
'use strict';
const { types } = require('node:util');

function objectsIn(value, found = new Set()) {
  if (value === null || typeof value !== 'object' || found.has(value)) return found;
  found.add(value);
  if (types.isTypedArray(value)) return found;
  const parts = types.isMap(value) || types.isSet(value) ? [...value.keys(), ...value.values()] : Object.values(value);
  for (const part of parts) objectsIn(part, found);
  return found;
}

const isPlain = (value) =>
  Array.isArray(value) || (value !== null && typeof value === 'object' && Object.getPrototypeOf(value) === Object.prototype);

/** A copy that notes every write, since one that is undone leaves no trace to compare. */
function watched(value, path, writes) {
  if (types.isMap(value) || types.isSet(value)) {
    for (const name of ['set', 'add', 'delete', 'clear'].filter((name) => name in value)) {
      const method = value[name];
      const note = (...args) => (writes.push(`${path}.${name}()`), method.apply(value, args));
      Object.defineProperty(value, name, { value: note });
    }
  }
  if (!isPlain(value)) return value;
  for (const key of Object.keys(value)) value[key] = watched(value[key], `${path}.${key}`, writes);
  const trap = (name) => (object, key, ...rest) => {
    if (writes.length < 10) writes.push(`${path}.${String(key)}`);
    return Reflect[name](object, key, ...rest);
  };
  return new Proxy(value, { defineProperty: trap('defineProperty'), deleteProperty: trap('deleteProperty') });
}

const earlierResults = new WeakSet();

/** `before` holds the arguments' objects as they were before the call. */
function identityOf(result, before) {
  const facts = {
    is_input: before.has(result),
    is_reused: earlierResults.has(result),
    shares: [...objectsIn(result)].some((part) => before.has(part)),
    froze: [...before].some((part) => isPlain(part) && !Object.isExtensible(part)),
  };
  if (result !== null && typeof result === 'object') earlierResults.add(result);
  return facts;
}

module.exports = { identityOf, objectsIn, watched };
