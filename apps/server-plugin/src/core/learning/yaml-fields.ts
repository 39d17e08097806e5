import type { Document } from 'yaml'
import { z } from 'zod'
import { describeIssues } from '../store/json-file.ts'
import { loadYaml } from '../store/lazy.ts'

/** Text that YAML may have read as a number, as in `title: 2024`. */
export const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String)

export const schemaVersion = z.coerce
  .number()
  .max(1, 'it was written by a newer release; update dsh-workbench')
  .optional()

const FREE_TEXT = /^((?:title|description|displayName):[ \t]+)([^\s"'|>].*?)[ \t]*$/gm

/** People write `title: Refunds: who approves`, which YAML takes for a nested map. */
function documentOf(text: string): Document {
  const { parseDocument } = loadYaml()
  const document = parseDocument(text)
  if (document.errors.length === 0) return document
  return parseDocument(
    text.replace(FREE_TEXT, (_, key: string, value: string) => key + JSON.stringify(value)),
  )
}

/** Reads a YAML map. A fault is thrown with its line, counted from `firstLine`, or with its field. */
export function parseFields<Fields>(text: string, schema: z.ZodType<Fields>, firstLine = 1): Fields {
  const document = documentOf(text)
  const [error] = document.errors
  if (error) {
    const line = (error.linePos?.[0].line ?? 1) + firstLine - 1
    throw new Error(`line ${line} is not valid YAML (${error.message.split(' at line ')[0]})`)
  }
  if (document.contents && !loadYaml().isMap(document.contents))
    throw new Error('its fields are not `name: value` lines')
  const given = Object.entries((document.toJS() ?? {}) as object).filter(([, value]) => value !== null)
  const result = schema.safeParse(Object.fromEntries(given))
  if (!result.success) throw new Error(describeIssues(result.error))
  return result.data
}

/** Writes `fields` over `earlier`, whose comments and other keys stay. Null or an empty list removes a key. */
export function renderFields(fields: Record<string, unknown>, earlier = ''): string {
  const { isMap, stringify } = loadYaml()
  const isEmpty = (value: unknown): boolean => value === null || (Array.isArray(value) && value.length === 0)
  const entries = Object.entries(fields)
  const document = earlier.trim() ? documentOf(earlier) : undefined
  if (!document || !isMap(document.contents))
    return stringify(Object.fromEntries(entries.filter(([, value]) => !isEmpty(value))), { lineWidth: 0 })
  const present = document.toJS() as Record<string, unknown>
  for (const [key, value] of entries) {
    if (isEmpty(value)) document.delete(key)
    else if (JSON.stringify(present[key]) !== JSON.stringify(value))
      document.set(key, document.createNode(value))
  }
  return document.toString({ lineWidth: 0 })
}
