import { WorkbenchError } from '@workbench/shared/errors'
import { parse } from 'jsonc-parser'
import { z } from 'zod'
import { clip, plain } from '../store/text.ts'
import { titleFrom } from './assets/asset-file.ts'

const LIST_KEYS = ['lessons', 'items', 'learnings']
const text = z.string().trim().transform(plain).catch('')
const texts = z
  .union([z.array(text), z.string().transform((each) => each.split(',').map((part) => part.trim()))])
  .catch([])

/** The names are those of our prompts and of recursive-mode's extractors. */
const item = z.looseObject({}).transform((given) => {
  const first = (...names: string[]): unknown =>
    names.map((name) => given[name]).find((value) => value != null)
  const body = clip(text.parse(first('body', 'content', 'text', 'lesson', 'description')), 4000)
  return {
    title: titleFrom(text.parse(first('title', 'name')) || body),
    body,
    kind: text.parse(given.kind).toLowerCase(),
    subsystem: text.parse(given.subsystem),
    paths: texts.parse(first('paths', 'applies_to', 'appliesTo', 'files')).filter(Boolean),
    runs: texts.parse(first('runs', 'source_runs', 'runId', 'run')).filter(Boolean),
    failed: given.success === false || /^(fail|los)/i.test(text.parse(given.outcome)),
    general: given.general === true,
  }
})

export type Extracted = z.infer<typeof item>

/** The lessons in a model's answer, which may wrap its JSON in words or a fence. */
export function parseExtracted(answer: string): Extracted[] {
  const clean = plain(answer)
  const start = clean.search(/\{\s*"|\[\s*[{\]]/)
  const errors: Parameters<typeof parse>[1] = []
  const json = clean.slice(start, Math.max(clean.lastIndexOf('}'), clean.lastIndexOf(']')) + 1)
  const value: unknown = start < 0 ? undefined : parse(json, errors, { allowTrailingComma: true })
  const list = [value, ...LIST_KEYS.map((key) => (value as Record<string, unknown> | undefined)?.[key])].find(
    Array.isArray,
  )
  const items = list?.flatMap((each) => item.safeParse(each).data ?? []).filter(({ body }) => body) ?? []
  if (!list || errors.length > 0 || (list.length > 0 && items.length === 0))
    throw new WorkbenchError(
      'refused',
      'The answer is not a JSON list of lessons, each with a title and a body.',
    )
  return items
}
