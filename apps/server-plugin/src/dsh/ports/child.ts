import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { messageOf } from '@workbench/shared/errors'
import type { ChildOutcome, ChildTurn } from '../../core/host.ts'
import { eventsOf, need, pluginMessage } from '../services.ts'
import { parametersOf, parseArguments } from '../tool.ts'
import { TEXT_OUTPUT } from '../tool-output.ts'
import { createAgent, liveAgent } from './agents.ts'

/** The shells are safe here because the child's sandbox is read-only and it can ask for no more. */
const READING_TOOLS = ['read', 'read_image', 'glob', 'grep', 'lsp', 'bash', 'pwsh']

function makeReadOnly(ctx: Context, { session }: Agent): void {
  if (
    need(ctx, 'sandboxPolicy').resolve({ session }).mode === 'read-only' &&
    eventsOf(session).some(({ type }) => type === 'approval/policy')
  )
    return
  session.append('sandbox/mode', { mode: 'read-only', source: 'delegation' })
  session.append('approval/policy', { policy: 'never', source: 'delegation' })
}

function outcomeSince(agent: Agent, from: number): ChildOutcome<never> {
  const events = eventsOf(agent.session).slice(from)
  const reason = events.findLast((event) => event.type === 'turn/end')?.data.reason
  if (reason?.kind === 'error')
    return { kind: 'ran-and-failed', reason: `its model call failed: ${reason.error.message}` }
  if (reason?.kind !== 'completed')
    return { kind: 'ran-and-failed', reason: `its turn was ${reason?.kind ?? 'cut off'}` }
  const content = events.findLast((event) => event.type === 'assistant/message')?.data.message.content ?? []
  return { kind: 'silent', text: content.map((block) => (block.type === 'text' ? block.text : '')).join('') }
}

export async function askChild<Report>(ctx: Context, turn: ChildTurn<Report>): Promise<ChildOutcome<Report>> {
  const { name, description, schema } = turn.report
  const undo: (() => void)[] = []
  let reported: { report: Report } | undefined
  let agent: Agent
  try {
    agent = await (turn.resume ? liveAgent(ctx, turn.sessionId) : createAgent(ctx, turn))
    makeReadOnly(ctx, agent)
    const { tools } = agent.ctx
    // Set up for each turn, since DSH itself may have resumed the session, without us.
    undo.push(
      tools.restrict({ allow: READING_TOOLS.filter((each) => ctx.tools.get(each, agent)) }),
      tools.register({
        name,
        description,
        parameters: parametersOf(schema),
        output: TEXT_OUTPUT,
        async execute(args, exec) {
          reported ??= { report: parseArguments({ name, input: schema }, args) }
          exec.concludeTurn()
          return { text: 'Recorded.' }
        },
      }),
    )
    turn.signal.throwIfAborted()
  } catch (error) {
    for (const step of undo) step()
    return { kind: 'never-started', reason: messageOf(error) }
  }

  const cancel = (): void => agent.cancel({ kind: 'parent' })
  turn.signal.addEventListener('abort', cancel)
  try {
    const from = eventsOf(agent.session).length
    turn.onStart(agent.options.model ?? '')
    agent.followup(pluginMessage(turn.prompt))
    await agent.whenIdle()
    await need(ctx, 'sessions').flush(agent.session)
    return reported ? { kind: 'reported', ...reported } : outcomeSince(agent, from)
  } finally {
    turn.signal.removeEventListener('abort', cancel)
    for (const step of undo) step()
  }
}
