import { WorkbenchError } from '@workbench/shared/errors'
import { z } from 'zod'
import { type AnyTool, type Call, type Command, tool } from './tool.ts'

export interface Verb {
  tool: AnyTool
  usage: string
  /** The parameters that the words after the verb fill in turn. The last takes all that is left. */
  words: string[]
  /** Arguments that the verb itself supplies. */
  fixed?: Record<string, unknown>
}

export interface VerbCommand extends Omit<Command, 'parse'> {
  /** With no verb, the command means `status`. */
  verbs: Record<string, Verb>
  /** The last line of its help. */
  footer: string
  /** The options that take no value. */
  switches?: string[]
  /** The parameters that take the rest of the line as it stands, so that options must come first. */
  verbatim?: string[]
}

/** A verb that no model has as a tool. It takes at most the id of a run. */
export function commandOnly(
  name: string,
  run: (call: Call, input: { runId?: string | undefined }) => ReturnType<AnyTool['run']>,
  { writes = false } = {},
): AnyTool {
  const input = z.object({ runId: z.string().max(1000).optional() })
  return tool({ name, description: '', input, aliases: { run: 'runId' }, writes: () => writes, run })
}

function argumentsOf(
  { words, fixed }: Verb,
  text: string,
  { switches = [], verbatim = [] }: VerbCommand,
): Record<string, unknown> {
  const args: Record<string, unknown> = { ...fixed }
  const tokens = [...text.matchAll(/"([^"]*)"|“([^“”]*)”|\S+/g)]
  const valueOf = (token: RegExpExecArray | undefined): string | undefined =>
    token && (token[1] ?? token[2] ?? token[0])
  let filled = 0
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index]!
    const [, option, inline] = /^--([a-z][\w-]*)(?:=(.*))?$/i.exec(token[0]) ?? []
    if (option) {
      args[option] = inline ?? (switches.includes(option) || valueOf(tokens[++index]))
      continue
    }
    const name = words[Math.min(filled, words.length - 1)]
    if (!name) throw new WorkbenchError('invalid', `This verb takes no "${token[0]}".`)
    if (verbatim.includes(name)) return { ...args, [name]: text.slice(token.index).trimEnd() }
    args[name] = filled++ < words.length ? valueOf(token) : `${String(args[name])} ${valueOf(token)}`
  }
  return args
}

/** A slash command of the form `/name VERB WORDS --option VALUE`, whose verbs are tools. */
export function verbCommand(command: VerbCommand): Command {
  const { name, description, hint, verbs, footer } = command
  const usages = Object.entries(verbs).map(([verb, { usage }]) => `/${name} ${verb} ${usage}`.trim())
  const help = [...usages, footer].join('\n')
  const helpTool = tool({
    name: `/${name} help`,
    description: '',
    input: z.object({}),
    writes: () => false,
    run: async () => help,
  })
  return {
    name,
    description,
    hint,
    parse(text) {
      const [, word = 'status', rest = ''] = /^\s*(\S+)?(.*)$/s.exec(text)!
      const verb = word.toLowerCase()
      if (verb === 'help') return { tool: helpTool, args: {} }
      if (!Object.hasOwn(verbs, verb))
        throw new WorkbenchError('invalid', `"${word}" is not a verb.\n${help}`)
      return { tool: verbs[verb]!.tool, args: argumentsOf(verbs[verb]!, rest, command) }
    },
  }
}
