import { z } from 'zod'

const optional = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> =>
  schema.optional().catch(undefined)
const text = optional(z.string())
const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String)
const words = optional(z.union([z.array(scalar), z.string()]))

/** A field of the wrong type counts as absent: one odd entry must not cost the others. */
const entrySchema = z.object({
  name: text,
  type: text,
  request: text,
  runtimeExecutable: text,
  runtimeArgs: words,
  command: words,
  program: text,
  module: text,
  script: text,
  args: words,
  cwd: text,
  env: optional(z.record(z.string(), scalar.nullable().catch(null))),
  envFile: text,
  port: optional(scalar),
  autoPort: optional(z.boolean()),
  url: text,
  preLaunchTask: text,
  serverReadyAction: optional(z.object({ uriFormat: text })),
})

export type Entry = Partial<z.infer<typeof entrySchema>>

const PLATFORM_KEY = { win32: 'windows', darwin: 'osx' }[process.platform as string] ?? 'linux'

const forThisPlatform = z
  .record(z.string(), z.unknown())
  .catch({})
  .transform((entry): unknown => ({ ...entry, ...(entry[PLATFORM_KEY] as object) }))

export const launchFileSchema = z.object({
  /** The name of the entry that the person chose. */
  default: text,
  configurations: z.array(forThisPlatform.pipe(entrySchema)).max(500).default([]),
  inputs: z.array(z.object({ id: z.string(), default: optional(scalar) })).catch([]),
})

export type LaunchFile = z.infer<typeof launchFileSchema>

const taskSchema = z.object({
  label: text,
  type: text,
  script: text,
  path: text,
  command: text,
  args: optional(z.array(scalar)),
  options: optional(entrySchema),
})

export const tasksFileSchema = z.object({ tasks: z.array(forThisPlatform.pipe(taskSchema)).catch([]) })

/** Thrown with the reason why an entry gives no candidate. */
export class NotADevServer extends Error {}
