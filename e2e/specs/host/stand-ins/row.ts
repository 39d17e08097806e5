/** A patch row that loads one of this folder's plugins into DSH. */
export function standIn(name: string, config: object = {}): Record<string, unknown> {
  return { insert: [{ id: name, name: new URL(`${name}.ts`, import.meta.url).href, config }] }
}
