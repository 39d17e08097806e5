import type { Context } from '@deepseek-ai/cordis'
import type { Agent as DshAgent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { messageOf } from '@workbench/shared/errors'
import { type AfterCall, witnessCall } from '../../core/polish/edits/witness.ts'
import { afterTurn } from '../../core/polish/loop/turn-end.ts'
import { sessionOfAgent } from '../../core/polish/records.ts'
import type { Workbench } from '../../core/workbench.ts'
import { actorOf, eventsOf, pluginMessage } from '../services.ts'
import { callsOf } from '../tool-calls.ts'

/** Why an agent's last turn did not complete. Null when DSH itself is going, which a restart makes good. */
function failureOf({ session }: DshAgent): string | undefined | null {
  const edge = eventsOf(session).findLast(({ type }) => type === 'turn/start' || type === 'turn/end')
  const reason = edge?.type === 'turn/end' ? edge.data.reason : undefined
  if (reason?.kind === 'completed' || reason?.kind === 'max-tokens') return undefined
  if (reason?.kind === 'error') return `The model call failed: ${reason.error.message}`
  return reason?.kind === 'aborted' && reason.reason.kind === 'disposed' ? null : 'The agent was stopped.'
}

async function noticesOf(afters: AfterCall[]): Promise<string[]> {
  const failed = (error: unknown): string =>
    `Polish could not record what this call changed: ${messageOf(error)}`
  return (await Promise.all(afters.map((after) => after().catch(failed)))).flat()
}

/** Watches the tool calls and turns of the agents that are polishing. */
export function installPolishHooks(ctx: Context, { polish, problems }: Workbench): void {
  const watched = new WeakMap<ToolExecution['token'] & WeakKey, AfterCall[]>()

  ctx.on('tools/pre-execute', async (exec, next) => {
    const agent = exec.agent && actorOf(ctx, exec.agent)
    const session = agent && sessionOfAgent(polish.ledger, agent.sessionId)
    if (!agent || !session) return next()
    const decision = await next()
    if (decision.kind === 'deny') return decision
    const afters: AfterCall[] = []
    try {
      for (const call of callsOf(ctx, exec, agent.workspace)) {
        const after = await witnessCall(polish, session, agent.sessionId, call)
        if (after) afters.push(after)
      }
      watched.set(exec.token, afters)
      return decision
    } catch (error) {
      // One file of a patch is refused, so the writes to its other files end as they began.
      await noticesOf(afters)
      return { kind: 'deny', reason: messageOf(error) }
    }
  })

  ctx.on('tools/post-execute', async (exec, _result, next) => {
    const decision = await next()
    const notices = await noticesOf(watched.get(exec.token) ?? [])
    if (notices.length === 0) return decision
    return {
      ...decision,
      additionalContexts: [...(decision.additionalContexts ?? []), pluginMessage(notices.join('\n'))],
    }
  })

  ctx.on('agent/status', ({ agent, status }) => {
    try {
      if (status !== 'idle' || polish.closing.signal.aborted || !sessionOfAgent(polish.ledger, agent.id))
        return
      const failure = failureOf(agent)
      if (failure !== null) afterTurn(polish, agent.id, failure)
    } catch (error) {
      problems.set('polish', messageOf(error))
    }
  })
}
