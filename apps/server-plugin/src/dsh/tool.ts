import type { Context } from '@deepseek-ai/cordis'
import type { DecisionSummary } from '@workbench/shared/decisions'
import { WorkbenchError } from '@workbench/shared/errors'
import { z } from 'zod'
import type { Agent } from '../core/actor.ts'
import { describeIssues } from '../core/store/json-file.ts'
import type { Workbench } from '../core/workbench.ts'

export interface Call {
  workbench: Workbench
  agent: Agent
  callId?: string
  signal?: AbortSignal
}

export interface Reply {
  text: string
  /** Ends the agent's turn: it can do nothing until the person has answered this. */
  waitsFor?: DecisionSummary | undefined
  /** Shows the result as a failure. */
  failed?: boolean
}

export interface Tool<Input = never> {
  name: string
  description: string
  input: z.ZodType<Input>
  /** Other names that a model may give a parameter. */
  aliases?: Record<string, string>
  /** Whether the call makes the host write in the workspace, which a read-only session must not. */
  writes(input: Input): boolean
  run(call: Call, input: Input): Promise<Reply | string>
}

// oxlint-disable-next-line typescript/no-explicit-any -- a list holds tools of many input types
export type AnyTool = Tool<any>

export function tool<Input>(definition: Tool<Input>): Tool<Input> {
  return definition
}

export interface Command {
  name: string
  description: string
  hint: string
  /** Turns the text after the command's name into a tool and its arguments. */
  parse(text: string): { tool: AnyTool; args: unknown }
}

/** What one area of the product gives to agents. */
export interface Area {
  name: string
  /** In every session. Calling one enters the area. */
  entryTools: AnyTool[]
  /** Added once a session has entered the area. */
  tools: AnyTool[]
  /** For the system prompt of every session. */
  prompt: string
  skills: { name: string; description: string; content: string }[]
  commands: Command[]
  /** Whether a session is in the area from its start. */
  includes?(workbench: Workbench, agent: Agent): boolean
  /** Registers the area's own hooks. */
  install?(ctx: Context, workbench: Workbench): void
}

const shownSchemas = new WeakMap<z.ZodType, Record<string, unknown>>()

export function parametersOf(schema: z.ZodType): Record<string, unknown> {
  return shownSchemas.getOrInsertComputed(schema, shownSchemaOf)
}

/** The JSON Schema that a model is shown, without the limits and defaults that would only cost tokens. */
function shownSchemaOf(schema: z.ZodType): Record<string, unknown> {
  const unshown = [
    '$schema',
    'minLength',
    'maxLength',
    'minimum',
    'maximum',
    'minItems',
    'maxItems',
    'default',
  ]
  const json = JSON.stringify(
    z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }),
    (key, value: unknown) => (unshown.includes(key) ? undefined : value),
  )
  return JSON.parse(json) as Record<string, unknown>
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

/** A value that a model sent as text, as the type that the schema wants. */
function retyped(value: unknown, type: unknown): unknown {
  if (type === 'string' && typeof value === 'number') return String(value)
  if (
    typeof value !== 'string' ||
    !['boolean', 'number', 'integer', 'array', 'object'].includes(String(type))
  )
    return value
  const parsed = jsonOrText(type === 'boolean' ? value.toLowerCase() : value)
  const isStructured = typeof parsed === 'object' && parsed !== null
  return type === 'array' && !isStructured ? value.split(',').map((item) => item.trim()) : parsed
}

/** Reads a model's arguments forgivingly: any case or separator in a name, null or "" for absent, numbers as text. */
export function parseArguments<Input>(
  { name, input, aliases = {} }: Pick<Tool<Input>, 'name' | 'input' | 'aliases'>,
  args: unknown,
): Input {
  const properties = (parametersOf(input).properties ?? {}) as Record<string, { type?: unknown }>
  const squash = (key: string): string => key.toLowerCase().replace(/[_-]/g, '')
  const names = new Map(
    [...Object.entries(aliases), ...Object.keys(properties).map((key) => [key, key] as const)].map(
      ([given, key]) => [squash(given), key],
    ),
  )
  const usage = `${name} takes: ${Object.keys(properties).join(', ') || 'nothing'}.`
  if (typeof args !== 'object' || Array.isArray(args))
    throw new WorkbenchError('invalid', `The arguments are not a JSON object. ${usage}`)
  const given = Object.entries(args ?? {}).filter(([, value]) => value !== null && value !== undefined)
  // Dropping an unknown name in silence could turn a request, such as to reopen, into its opposite.
  const unknown = given
    .filter(
      ([key, value]) => !names.has(squash(key)) && value !== false && value !== '' && key !== 'description',
    )
    .map(([key]) => key)
  if (unknown.length > 0)
    throw new WorkbenchError('invalid', `Unknown parameter ${unknown.join(', ')}. ${usage}`)
  const entries = given.flatMap(([key, value]) => {
    const known = names.get(squash(key))
    return known && (value !== '' || known === 'content')
      ? [[known, retyped(value, properties[known]!.type)]]
      : []
  })
  const result = input.safeParse(Object.fromEntries(entries))
  if (!result.success) throw new WorkbenchError('invalid', `${describeIssues(result.error)}. ${usage}`)
  return result.data
}
