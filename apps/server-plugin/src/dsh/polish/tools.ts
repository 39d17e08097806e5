import { WorkbenchError } from '@workbench/shared/errors'
import { z } from 'zod'
import { reportUnit } from '../../core/polish/loop/report.ts'
import { findSession, openSessionIn } from '../../core/polish/records.ts'
import { stop } from '../../core/polish/sessions.ts'
import { startPolish } from '../../core/polish/start.ts'
import { voiceServices } from '../../core/polish/voice/services.ts'
import { keyword } from '../../core/store/json-file.ts'
import { type Call, type Command, type Reply, tool } from '../tool.ts'

const ADDRESS = /^(https?:\/\/\S+|[\w.[\]:-]{0,255}:\d\S*|\d{4,5})$/i

async function start(
  { workbench: { polish }, agent }: Call,
  app = '',
  save = false,
  ownOrigin = false,
): Promise<Reply> {
  const [url, server] = ADDRESS.test(app) ? [app, ''] : ['', app]
  const input = { workspace: agent.workspace, url, server, save, ownOrigin, publicUrl: '' }
  const { id, agentIds } = await startPolish(polish, agent, input)
  await polish.runtimes.get(id)?.ready
  const { failure } = findSession(polish.ledger, id)
  const appUrl = polish.runtimes.get(id)?.appUrl
  if (!appUrl) return { text: failure ?? 'The start was stopped.', failed: true }
  const hasVoice = Object.values(voiceServices(polish)).some(Boolean)
  const lines = [
    `Ready: "Open app", above the message box, opens ${appUrl} with the overlay.`,
    agentIds[0] === agent.sessionId ? 'Requests made there come to this session as messages.' : '',
    hasVoice
      ? ''
      : 'No speech service is set up. Typing does everything, and the browser may offer its own recognition.',
  ]
  return { text: lines.filter(Boolean).join('\n') }
}

export const startTool = tool({
  name: 'polish_start',
  description: 'Starts live polish: the person points at their running web app and asks for changes.',
  input: z.object({ app: z.string().optional().describe('A URL or dev server name, if given') }),
  aliases: { url: 'app', server: 'app', name: 'app' },
  writes: () => true,
  run: (call, { app }) => start(call, app?.trim()),
})

/** Models bring the parameter names of other edit tools. */
function withOurNames(given: unknown): unknown {
  const ours = (name: string): string =>
    /^(old|new)/.exec(name)?.[0] ?? (/file|path/.test(name) ? 'file' : name === 'content' ? 'new' : name)
  return [given]
    .flat()
    .map((edit) =>
      Object.fromEntries(
        Object.entries(edit ?? {}).map(([name, value]) => [ours(name.toLowerCase()), value]),
      ),
    )
}

const SYNONYMS: Record<string, string> = { done: 'applied', needs_info: 'ask', question: 'ask' }

export const reportTool = tool({
  name: 'polish_report',
  description:
    'Settles one polish unit. With edits, it also makes the change; old must occur once, and is empty for a new file.',
  input: z.object({
    unit: z.preprocess((given) => Number(/\d+/.exec(String(given))?.[0] ?? given), z.number().int()),
    status: z.preprocess(
      (given) => SYNONYMS[String(given)] ?? given,
      keyword(['applied', 'ask', 'accepted', 'blocked']),
    ),
    edits: z
      .preprocess(
        withOurNames,
        z.array(z.object({ file: z.string(), old: z.string().default(''), new: z.string() })).max(50),
      )
      .default([]),
    note: z.string().trim().max(2000).default('').describe('The question, or why it is blocked'),
    guess: z.string().trim().max(2000).default('').describe('Your reading of an ambiguous request'),
  }),
  aliases: { unit_id: 'unit', id: 'unit', question: 'note', reason: 'note' },
  writes: ({ edits }) => edits.length > 0,
  run: async ({ workbench, agent }, report) => reportUnit(workbench.polish, agent, report),
})

const commandTool = tool({
  name: '/polish',
  description: '',
  input: z.object({ text: z.string().default('') }),
  writes: () => true,
  async run(call, { text }) {
    const { polish } = call.workbench
    const words = text.trim().split(/\s+/)
    const flags = words.filter((word) => word.startsWith('--'))
    const unknown = flags.find((flag) => flag !== '--save' && flag !== '--own-origin')
    if (unknown)
      throw new WorkbenchError('invalid', `/polish has no option ${unknown}. It takes ${polishCommand.hint}.`)
    const app = words.filter((word) => !flags.includes(word)).join(' ')
    if (app.toLowerCase() !== 'stop')
      return start(call, app, flags.includes('--save'), flags.includes('--own-origin'))
    const session = openSessionIn(polish.ledger, call.agent.workspace)
    if (!session) throw new WorkbenchError('not-found', 'No polish session is open in this workspace.')
    await stop(polish, session.id)
    return 'Polish is stopped. /polish goes on with the same board.'
  },
})

export const polishCommand: Command = {
  name: 'polish',
  description: 'Talk, point and draw on your running app',
  hint: '[URL | server | stop] [--save] [--own-origin]',
  parse: (text) => ({ tool: commandTool, args: { text } }),
}
