import { useHost } from './host.ts'

/** Both languages sit side by side, so a message cannot be added in only one. */
export type Message = readonly [english: string, chinese: string]
export type Translate<Key extends string> = (key: Key, values?: Record<string, string | number>) => string

/** `{name}` is a value; `{name|file|files}` is a count followed by the fitting noun. */
const PLACEHOLDER = /\{(\w+)(?:\|([^|}]+)\|([^}]+))?\}/g

/** The result needs no hook, because the views are mounted afresh when DSH's language changes. */
export function defineMessages<Key extends string>(messages: Record<Key, Message>): Translate<Key> {
  return (key, values = {}) =>
    messages[key][useHost.getState().locale === 'zh' ? 1 : 0].replace(
      PLACEHOLDER,
      (_match, name: string, one?: string, many?: string) => {
        const value = one || name === 'count' ? values[name]?.toLocaleString('en') : values[name]
        return one ? `${value} ${values[name] === 1 ? one : many}` : String(value)
      },
    )
}
