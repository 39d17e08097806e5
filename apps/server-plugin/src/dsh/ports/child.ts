import type { Context } from '@deepseek-ai/cordis'
import type { Agent, AgentHandle } from '@deepseek-ai/dsh-agent'
import { messageOf } from '@workbench/shared/errors'
import type { ChildOutcome, ChildTurn } from '../../core/host.ts'
import { eventsOf, need, pluginMessage } from '../services.ts'
import { parametersOf, parseArguments } from '../tool.ts'
import { restrictTo } from '../tool-access.ts'
import { TEXT_OUTPUT } from '../tool-output.ts'
import { liveAgent, openAgent } from './agents.ts'
import { usageIn } from './usage.ts'

/** The shells are safe here because the child's sandbox is read-only and it can ask for no more. */
const READING_TOOLS = ['read', 'read_image', 'glob', 'grep', 'lsp', 'bash', 'pwsh']
const EDITING_TOOLS = ['read', 'read_image', 'glob', 'grep', 'write', 'edit', 'str_replace_editor']

function confine(ctx: Context, { session }: Agent, mode: 'read-only' | 'workspace-write'): void {
  if (
    need(ctx, 'sandboxPolicy').resolve({ session }).mode === mode &&
    eventsOf(session).some(({ type }) => type === 'approval/policy')
  )
    return
  session.append('sandbox/mode', { mode, source: 'delegation' })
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
  let created: AgentHandle | undefined
  const release = async (): Promise<void> => {
    for (const step of undo) step()
    if (!turn.edits || !created) return
    try {
      // There may be a hundred of these in a night, which would bury the person's own sessions.
      // It cannot be done sooner, as DSH 0.2 runs no step of an archived session.
      await ctx.get('workspaceRegistry')?.archiveSession(created.agent.id)
    } catch {
      // The session stays in the sidebar, which is no reason to lose its work.
    }
    await created.dispose()
  }
  try {
    created = turn.resume ? undefined : await openAgent(ctx, turn)
    agent = created?.agent ?? (await liveAgent(ctx, turn.sessionId))
    confine(ctx, agent, turn.edits ? 'workspace-write' : 'read-only')
    // Set up for each turn, since DSH itself may have resumed the session, without us.
    undo.push(
      restrictTo(ctx, agent, turn.edits ? EDITING_TOOLS : READING_TOOLS),
      agent.ctx.tools.register({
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
      // Context that DSH adds to the report's result, such as its repeated-call reminder, would keep the turn open.
      agent.ctx.on('agent/pre-step', async (_step, next) => (reported ? { kind: 'reject' } : next())),
      ctx.on('session/event', (session, { type }) => {
        if (session.id === agent.id && type === 'assistant/message')
          turn.onUsage?.(usageIn(eventsOf(session)))
      }),
    )
    turn.signal.throwIfAborted()
  } catch (error) {
    await release()
    return { kind: 'never-started', reason: messageOf(error) }
  }

  const cancel = (): void => agent.cancel({ kind: 'parent' })
  turn.signal.addEventListener('abort', cancel)
  try {
    const from = eventsOf(agent.session).length
    turn.onStart?.(agent.options.model ?? '')
    agent.followup(pluginMessage(turn.prompt))
    await agent.whenIdle()
    await need(ctx, 'sessions').flush(agent.session)
    turn.onUsage?.(usageIn(eventsOf(agent.session)))
    return reported ? { kind: 'reported', ...reported } : outcomeSince(agent, from)
  } finally {
    turn.signal.removeEventListener('abort', cancel)
    await release()
  }
}
