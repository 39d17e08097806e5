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
import { callsOf } from './tool-calls.ts'

interface Admitted {
  agent: Agent
  calls: ToolCall[]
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
    const calls = callsOf(ctx, exec, agent.workspace)
    if (calls.some((call) => 'path' in call && call.path && isInside(home, call.path))) {
      return {
        kind: 'deny',
        reason: "The workbench's own data is closed to file tools. Use its tools instead.",
      }
    }
    const warnings: string[] = []
    let question: string | undefined
    for (const call of calls) {
      const { outcome, message } = guardCall(runs, agent, call)
      if (outcome === 'deny') return { kind: 'deny', reason: message }
      if (outcome === 'ask') question = message
      if (outcome === 'warn') warnings.push(message)
    }
    admitted.set(exec.token, { agent, calls, warnings })
    const decision = await next()
    return question && decision.kind === 'allow' ? { kind: 'ask', reason: question } : decision
  })

  ctx.on('tools/post-execute', async (exec, _result, next) => {
    const decision = await next()
    const seen = admitted.get(exec.token)
    if (!seen) return decision
    const found: string[] = []
    try {
      for (const call of seen.calls) found.push(...(await sweeper.afterCall(seen.agent, call)))
    } catch (error) {
      // The call has run, so a failure here must not take its result from the agent.
      problems.set('guard', `Locked files could not be compared with the ledger: ${messageOf(error)}`)
    }
    const notices = [...seen.warnings, ...found].map((notice) => pluginMessage(notice))
    return notices.length > 0
      ? { ...decision, additionalContexts: [...(decision.additionalContexts ?? []), ...notices] }
      : decision
  })
}
