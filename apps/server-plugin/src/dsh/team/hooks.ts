import type { Context } from '@deepseek-ai/cordis'
import type { Agent as DshAgent, PreStepDecision } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { messageOf } from '@workbench/shared/errors'
import { sha256 } from '../../core/store/text.ts'
import { digestText } from '../../core/team/briefing.ts'
import { sessionRow } from '../../core/team/sessions.ts'
import { charge } from '../../core/team/spending/limits.ts'
import { mayStep } from '../../core/team/spending/tokens.ts'
import { workerFailed, workerStopped } from '../../core/team/work/supervision.ts'
import type { Workbench } from '../../core/workbench.ts'
import { actorOf, eventsOf, pluginMessage } from '../services.ts'
import { isOffered } from '../tool-access.ts'

const PROBLEM = 'team hooks'

/** A subagent's tokens are charged to the session that it works for. */
function meterSubagents({ team, host }: Workbench): (subagent: DshAgent, parentId: string) => Promise<void> {
  const charged = new WeakMap<DshAgent, number>()
  return async (subagent, parentId) => {
    const { total } = await host.agents.usage(subagent.id)
    const parent = sessionRow(team, parentId)
    if (parent?.woken_by) charge(team, parent, 'tokens', total - (charged.get(subagent) ?? total))
    charged.set(subagent, total)
  }
}

export function installTeamHooks(ctx: Context, workbench: Workbench): void {
  const { team, teamScheduler, problems } = workbench
  const briefed = new WeakSet<DshAgent>()
  const chargeSubagent = meterSubagents(workbench)
  const report = (error: unknown): void => void problems.set(PROBLEM, messageOf(error))

  /** A fault of ours is named in the panel, and never fails a turn or DSH. */
  function attempt<Result>(step: () => Result): Result | void {
    try {
      return step()
    } catch (error) {
      return report(error)
    }
  }

  /** Once each time that the session is loaded, unless it has been told the same before. */
  function withDigest(agent: DshAgent, decision: PreStepDecision & { kind: 'enter' }): PreStepDecision {
    const actor = actorOf(ctx, agent)
    if (briefed.has(agent) || actor?.sessionId !== agent.id || !isOffered(ctx, agent, 'team')) return decision
    briefed.add(agent)
    const text = digestText(team, actor)
    if (!text) return decision
    const teamDigest = sha256(text)
    const isKnown = eventsOf(agent.session).some(
      ({ type, data }) =>
        type === 'user/message' && 'teamDigest' in data.source && data.source.teamDigest === teamDigest,
    )
    return isKnown
      ? decision
      : { ...decision, messages: [...decision.messages, pluginMessage(text, { teamDigest })] }
  }

  async function isOverBudget(agent: DshAgent, step: number, messages: UserMessage[]): Promise<boolean> {
    const session = sessionRow(team, actorOf(ctx, agent)?.sessionId ?? null)
    if (!session) return false
    const isOwnStart = session.id === agent.id && step === 1
    if (!session.woken_by) {
      const isPersons =
        ['chat', 'principal'].includes(session.kind) || messages.some(({ source }) => source.kind === 'user')
      if (!isOwnStart || isPersons) return false
      await teamScheduler.meterTurn(session.id)
    } else if (isOwnStart) {
      // It has just been admitted.
      return false
    }
    if (session.id !== agent.id) await chargeSubagent(agent, session.id)
    return !(await mayStep(team, session.id))
  }

  ctx.on('agent/pre-step', async ({ agent, messages, step, signal }, next) => {
    if (await isOverBudget(agent, step, messages).catch(report)) {
      // A rejected step drops the messages that it had claimed.
      for (const message of messages) agent.inject(message)
      return { kind: 'reject' }
    }
    const decision = await next()
    if (step > 1 || decision.kind === 'reject' || decision.messages.length === 0) return decision
    const begin = (): PreStepDecision => {
      if (sessionRow(team, agent.id)?.kind === 'worker') {
        // DSH 0.1 logs nothing when Stop cuts a model request short.
        signal.addEventListener('abort', () => {
          if ((signal.reason as { kind?: string }).kind === 'user')
            attempt(() => workerStopped(team, agent.id))
        })
      }
      return withDigest(agent, decision)
    }
    return attempt(begin) ?? decision
  })

  ctx.on('agent/error', ({ agent, error }) => attempt(() => workerFailed(team, agent.id, messageOf(error))))

  ctx.on('agent/status', ({ agent, status }) => {
    const rootId = actorOf(ctx, agent)?.sessionId
    if (rootId === agent.id) teamScheduler.sessionChanged(agent.id)
    else if (rootId && status === 'idle') chargeSubagent(agent, rootId).catch(report)
  })
}
