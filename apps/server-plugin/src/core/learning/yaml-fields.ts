import { messageOf } from '@workbench/shared/errors'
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

/** The library garbles a blank line of spaces when it spreads a quoted text over several lines. */
const ONE_LINE = { lineWidth: 0, doubleQuotedMinMultiLineLength: Infinity }

const FREE_TEXT = /^((?:title|description|displayName):[ \t]+)([^\s"'|>].*)$/gm

/** People write `title: Refunds: who approves`, which YAML takes for a nested map. */
function documentOf(text: string): Document {
  // Fields are plain data, so a tag such as `!!set` gives them no other type.
  const parseDocument = (source: string): Document =>
    loadYaml().parseDocument(source, { resolveKnownTags: false })
  const document = parseDocument(text)
  if (document.errors.length === 0) return document
  return parseDocument(
    text.replace(FREE_TEXT, (_, key: string, value: string) => key + JSON.stringify(value.trimEnd())),
  )
}

/** A number keeps its spelling, as in `title: 1.10` or `id: 007`. */
function valuesOf(document: Document): object {
  loadYaml().visit(document, {
    Scalar(_, node) {
      if (node.value !== null && String(node.value) !== node.source) node.value = node.source
    },
  })
  try {
    return (document.toJS() ?? {}) as object
  } catch (error) {
    throw new Error(`a value starts with *, so it needs quotes (${messageOf(error)})`, { cause: error })
  }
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
  const given = Object.entries(valuesOf(document)).filter(([, value]) => value !== null)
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
    return stringify(Object.fromEntries(entries.filter(([, value]) => !isEmpty(value))), ONE_LINE)
  const present = document.toJS() as Record<string, unknown>
  for (const [key, value] of entries) {
    if (isEmpty(value)) document.delete(key)
    else if (JSON.stringify(present[key]) !== JSON.stringify(value))
      document.set(key, document.createNode(value))
  }
  return document.toString(ONE_LINE)
}
