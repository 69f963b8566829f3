// Types that make the compiler list an interface's members, and then reach each of them.

type Callable = (...args: any[]) => any;
type Constructor = abstract new (...args: any[]) => any;
type Opaque =
  | Date
  | RegExp
  | Error
  | readonly unknown[]
  | ReadonlyMap<unknown, unknown>
  | ReadonlySet<unknown>
  | ArrayBufferView
  | PromiseLike<unknown>
  | Iterator<unknown>
  | AsyncIterator<unknown>;

export type IsAny<T> = 0 extends 1 & T ? true : false;
type IsUnion<T, All = T> = T extends unknown ? ([All] extends [T] ? false : true) : never;
type Same<A, B> = [A, B] extends [B, A] ? true : false;
type Among<T, Seen> = true extends (Seen extends [infer One] ? Same<T, One> : never) ? true : false;
type Methods<T> = { [K in keyof T]-?: NonNullable<T[K]> extends Callable | Constructor ? K : never }[keyof T];

/** Whether a type has behaviour to go through. Plain data is compared whole. */
type Opens<T> = [T] extends [never] ? false
  : IsAny<T> extends true ? false
  : [T] extends [Opaque | string | number | boolean | bigint | symbol] ? false
  : true extends IsUnion<T> ? false
  : [T] extends [Callable | Constructor] ? true
  : [T] extends [object] ? ([Methods<T>] extends [never] ? false : true) : false;

export type Signatures<T> = T extends {
  (...args: infer A): any;
  (...args: infer B): any;
  (...args: infer C): any;
  (...args: infer D): any;
} ? A | B | C | D : never;
export type Constructions<T> = T extends abstract new (...args: infer A) => any ? A : never;
export type Arguments<All, N extends number> = All extends unknown[]
  ? N extends All['length'] ? { [I in keyof All]-?: All[I] } : never
  : never;
type Least<A, Taken extends unknown[] = []> = A extends [unknown, ...infer Rest] ? Least<Rest, [...Taken, 0]> : Taken['length'];
type Counts<A> = A extends unknown[] ? (number extends A['length'] ? Least<A> : A['length']) : never;

export type Result<T> = T extends (...args: any[]) => infer R ? R : never;
export type Instance<T> = T extends abstract new (...args: any[]) => infer R ? R : never;
/** A function, unless it has members too: those are checked one by one. */
export type OnlyCalled<T> = [keyof NonNullable<T>] extends [never] ? NonNullable<T> : any;
export type Replaced<T, With> = { [K in keyof T]: K extends keyof With ? With[K] : T[K] };
export type Member<T, K> = K extends keyof T ? T[K] : undefined;
/** What an open type must be before its members are looked at: it may or may not be null. */
export type Outline<T> = T extends null | undefined ? T : {};

/** A class or a factory stands for what it makes, when an object is wanted. */
export type Subject<Have, Want> = [Want] extends [Callable | Constructor] ? Have
  : Have extends Constructor ? Instance<Have>
  : Have extends Callable ? Awaited<Result<Have>> : Have;

type Inside<T, Path extends string, Seen, Depth extends unknown[]> =
  | (T extends Callable
      ? `${Path}/()|call|${Counts<Signatures<T>>}` | Sites<Result<T>, `${Path}/()`, Seen, Depth>
      : never)
  | (T extends Constructor
      ? `${Path}/new|new|${Counts<Constructions<T>>}` | Sites<Instance<T>, `${Path}/new`, Seen, Depth>
      : never)
  | {
      [K in Exclude<keyof T, 'prototype'> & string]-?: string extends K ? never
        : {} extends Pick<T, K> ? `${Path}/${K}|optional|`
        : Sites<T[K], `${Path}/${K}`, Seen, Depth>;
    }[Exclude<keyof T, 'prototype'> & string];

/** Every place to check, as `path|kind|count of arguments`. */
export type Sites<T, Path extends string = '', Seen = never, Depth extends unknown[] = []> =
  IsAny<T> extends true ? `${Path}|present|`
  : [T] extends [never] ? `${Path}|present|`
  : [T] extends [void] ? (undefined extends T ? ([T] extends [undefined] ? `${Path}|value|` : `${Path}|present|`) : never)
  : [T] extends [PromiseLike<infer Later>]
    ? `${Path}|promise|` | Sites<Later, `${Path}/await`, Seen, Depth>
  : (Path extends '' ? true : Opens<NonNullable<T>>) extends false ? `${Path}|value|`
  : Depth['length'] extends 6 ? `${Path}|outline|`
  : Among<NonNullable<T>, Seen> extends true ? `${Path}|outline|`
  : `${Path}|outline|` | Inside<NonNullable<T>, Path, Seen | [NonNullable<T>], [...Depth, 0]>;

/** The prefix makes new strings, which an error message spells out in place of an alias. */
export type Listing<T> = `@${Sites<T>}`;
