import type { Context } from '@deepseek-ai/cordis'
import type { Agent as DshAgent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-agent-default-model'
import type {} from '@deepseek-ai/dsh-agent-presets'
import type {} from '@deepseek-ai/dsh-commands'
import type {} from '@deepseek-ai/dsh-host-webserver'
import { createUserMessage, type UserMessage } from '@deepseek-ai/dsh-llm'
import type {} from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-session-query'
import type {} from '@deepseek-ai/dsh-session-title'
import type {} from '@deepseek-ai/dsh-skill'
import type {} from '@deepseek-ai/dsh-system-prompt'
import type {} from '@deepseek-ai/dsh-tools'
import type {} from '@deepseek-ai/dsh-user-approval'
import type {} from '@deepseek-ai/dsh-workspace'
import { WorkbenchError } from '@workbench/shared/errors'
import type { Agent } from '../core/actor.ts'
import { realPath } from '../core/store/files.ts'

export const PLUGIN = 'dsh-workbench'

/** A service of DSH that this profile may lack. */
export function need<Name extends keyof Context & string>(ctx: Context, name: Name): Context[Name] {
  const service = ctx.get(name) as Context[Name] | undefined
  if (!service) throw new WorkbenchError('unavailable', `This DSH profile has no ${name} service.`)
  return service
}

/** From DSH 0.1.2 on, a session gives its events through a method. */
export function eventsOf(session: Session): readonly SessionEvent[] {
  return (session as Session & { snapshotEvents?(): SessionEvent[] }).snapshotEvents?.() ?? session.events
}

/** Where a session's relative paths start. From DSH 0.2.1 on, an agent can move this away from its workspace. */
export function directoryOf(ctx: Context, { session }: DshAgent): string | undefined {
  const service = ctx.get('workingDirectory') as { get(session: Session): string } | undefined
  return service?.get(session) ?? session.header.cwd
}

/** A message from the plugin. `plugin:<name>` is the one source kind that DSH 0.1 and 0.2 both accept. */
export function pluginMessage(text: string, tags: Record<string, string> = {}): UserMessage {
  const source = { kind: `plugin:${PLUGIN}`, ...tags } as unknown as UserMessage['source']
  return createUserMessage({ content: [{ type: 'text', text }], source })
}

const actors = new WeakMap<DshAgent, Agent>()

/** The actor behind a session; undefined for one with no working directory. */
export function actorOf(ctx: Context, agent: DshAgent): Agent | undefined {
  const known = actors.get(agent)
  if (known) return known
  const { cwd, origin, parentSession } = agent.session.header
  // A subagent works for its parent, and only the parent can be woken later.
  const parent = origin === 'subagent' && parentSession ? ctx.agents.get(parentSession) : undefined
  const sessionId = (parent && actorOf(ctx, parent)?.sessionId) ?? agent.id
  if (cwd) actors.set(agent, { kind: 'agent', sessionId, workspace: realPath(cwd) })
  return actors.get(agent)
}
