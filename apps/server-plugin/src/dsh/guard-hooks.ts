import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { messageOf } from '@workbench/shared/errors'
import type { Agent } from '../core/actor.ts'
import { guardCall } from '../core/runs/guard/guard.ts'
import { Sweeper } from '../core/runs/guard/sweep.ts'
import { isInside, realPath } from '../core/store/files.ts'
import type { ToolCall } from '../core/tool-call.ts'
import type { Workbench } from '../core/workbench.ts'
import { actorOf, pluginMessage } from './services.ts'
import { describeCall } from './tool-calls.ts'

interface Admitted {
  agent: Agent
  call: ToolCall
  warnings: string[]
}

/** Puts every tool call of every session before the guard, and looks for what it changed afterwards. */
export function installGuard(ctx: Context, { runs, ledger, problems }: Workbench): void {
  const home = realPath(ledger.home)
  const sweeper = new Sweeper(runs)
  const admitted = new WeakMap<ToolExecution['token'] & WeakKey, Admitted>()

  ctx.on('tools/pre-execute', async (exec, next) => {
    const agent = exec.agent && actorOf(ctx, exec.agent)
    if (!agent) return next()
    const call = describeCall(exec.name, exec.arguments, agent.workspace)
    if ('path' in call && call.path && isInside(home, call.path)) {
      return {
        kind: 'deny',
        reason: "The workbench's own data is closed to file tools. Use its tools instead.",
      }
    }
    const { outcome, message } = guardCall(runs, agent, call)
    if (outcome === 'deny') return { kind: 'deny', reason: message }
    admitted.set(exec.token, { agent, call, warnings: outcome === 'warn' ? [message] : [] })
    const decision = await next()
    return outcome === 'ask' && decision.kind === 'allow' ? { kind: 'ask', reason: message } : decision
  })

  ctx.on('tools/post-execute', async (exec, _result, next) => {
    const decision = await next()
    const seen = admitted.get(exec.token)
    if (!seen) return decision
    // The call has run, so a failure here must not take its result from the agent.
    const found = await sweeper.afterCall(seen.agent, seen.call).catch((error: unknown) => {
      problems.set('guard', `Locked files could not be compared with the ledger: ${messageOf(error)}`)
      return []
    })
    const notices = [...seen.warnings, ...found].map((notice) => pluginMessage(notice))
    return notices.length > 0
      ? { ...decision, additionalContexts: [...(decision.additionalContexts ?? []), ...notices] }
      : decision
  })
}
