import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'

/** After DSH 0.2.2, an agent that calls its tools from programs is said to have this tool and no other. */
const PROGRAM_TOOL = 'run_code'

const restricted = new WeakSet<Agent>()
/** DSH works out all of an agent's tools to look up one, and every step asks several times. */
let offers = new WeakMap<Agent, Map<string, boolean>>()

export function forgetOffers(): void {
  offers = new WeakMap()
}

/** Whether an agent can call one of the tools that the plugin gives to every session. */
export function isOffered(ctx: Context, agent: Agent, name: string): boolean {
  const lookUp = (): boolean => [name, PROGRAM_TOOL].some((each) => ctx.tools.get(each, agent))
  return (
    !restricted.has(agent) &&
    offers.getOrInsertComputed(agent, () => new Map()).getOrInsertComputed(name, lookUp)
  )
}

/** Nothing lists the tools that a program can call, but a restriction refuses a name that it does not know. */
function isKnown(agent: Agent, name: string): boolean {
  try {
    agent.ctx.tools.restrict({ allow: [name] })()
    return true
  } catch {
    return false
  }
}

/** Leaves an agent those of `names` that it has, and returns the undo. */
export function restrictTo(ctx: Context, agent: Agent, names: string[]): () => void {
  const usesPrograms = ctx.tools.get(PROGRAM_TOOL, agent) !== undefined
  const allow = names.filter((name) => (usesPrograms ? isKnown(agent, name) : ctx.tools.get(name, agent)))
  const undo = agent.ctx.tools.restrict({ allow })
  restricted.add(agent)
  return () => {
    restricted.delete(agent)
    undo()
  }
}
