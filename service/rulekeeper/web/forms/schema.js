// Reads messages from the server's OpenAPI document.

import { catalogOf, openApi } from "../server.js";

/** What the forms of one game are built from. */
export async function loadSchema(game) {
  const [{ components, paths }, catalog] = await Promise.all([openApi(), catalogOf(game)]);

  /** A field's own description wins over that of its type. */
  function resolve({ $ref, ...own }) {
    return $ref ? { ...components.schemas[$ref.split("/").pop()], ...own } : own;
  }

  return {
    game,
    catalog,
    resolve,
    message: (name) => components.schemas[name],
    verb(name) {
      const { schema, example } =
        paths[`/v1/${game}/${name}`].post.requestBody.content["application/json"];
      return { message: resolve(schema), example };
    },
  };
}

export const isObject = (value) => value?.constructor === Object;

/** Replies write out every zero, and a form treats those as not filled in. */
export function isBlank(value) {
  if (typeof value === "string") return value === "" || value.endsWith("_UNSPECIFIED");
  return !value || (typeof value === "object" && Object.values(value).every(isBlank));
}

/** Every string anywhere in a value. */
export function stringsIn(value) {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(stringsIn) : [];
}

/** `current` with the changes that turned `before` into `after`, so that an edit undoes no one's. */
export function rebase(before, after, current) {
  if (JSON.stringify(before) === JSON.stringify(after)) return current;
  if (![before, after, current].every(isObject)) return after;
  const names = new Set([before, after, current].flatMap(Object.keys));
  return Object.fromEntries(
    [...names].map((name) => [name, rebase(before[name], after[name], current[name])]),
  );
}
