import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent, AgentHandle, AgentOptions } from '@deepseek-ai/dsh-agent'
import type { SessionEvent, SessionId } from '@deepseek-ai/dsh-session'
import { WorkbenchError } from '@workbench/shared/errors'
import type { ModelChoice } from '../../core/host.ts'
import { Serial } from '../../core/store/serial.ts'
import { eventsOf, need, pluginMessage } from '../services.ts'

const resumes = new Serial()

/** Work that is owed at start-up can come before the services that it needs. */
export async function booted(ctx: Context): Promise<void> {
  await (ctx.get('loader') as { await(): Promise<void> } | undefined)?.await()
}

export function modelOf(ctx: Context, choice: ModelChoice = {}): { provider: string; model: string } {
  const fallback = need(ctx, 'agentDefaultModel').currentSelection()
  return { provider: choice.provider ?? fallback.provider, model: choice.model ?? fallback.model }
}

/** The headless profile has no presets, or in later releases no default one. */
function defaultPreset(ctx: Context): string | undefined {
  return ctx.get('agentPresets')?.defaultId
}

/** Without its preset, an agent of DSH Web has no shell or file tools. */
function withPreset(ctx: Context, preset = defaultPreset(ctx)): (agentCtx: Context) => Promise<void> {
  return async (agentCtx) => {
    if (preset) await ctx.get('agentPresets')?.mount(agentCtx, preset)
  }
}

/** The preset and model that a stored session last ran with. */
export function lastSetup(events: readonly SessionEvent[]): {
  preset: string | undefined
  model: AgentOptions | undefined
} {
  const selected = events.findLast((event) => event.type === 'agent-preset/selected')
  const request = events.findLast((event) => event.type === 'request/header')
  return { preset: selected?.data.agentPreset, model: request?.data.header.config }
}

/** A session's agent, resumed if DSH has restarted since it last ran. */
export function liveAgent(ctx: Context, sessionId: string): Promise<Agent> {
  const id = sessionId as SessionId
  return resumes.run(id, async () => {
    const live = ctx.agents.get(id)
    if (live) return live
    await booted(ctx)
    const { session, events } = await need(ctx, 'sessionQuery').readSession(id)
    const { preset = session.agentPreset, model } = lastSetup(events)
    try {
      return (
        await ctx.agents.resume({
          resumeSessionId: id,
          agentOptions: modelOf(ctx, model),
          setup: withPreset(ctx, preset),
        })
      ).agent
    } catch (error) {
      // The person may have opened the session at the same moment.
      return ctx.agents.get(id) ?? Promise.reject(error)
    }
  })
}

export interface NewAgent {
  sessionId?: string
  workspace: string
  title: string
  model?: ModelChoice
}

/** Creates an agent, and gives the means to unload it. */
export async function openAgent(
  ctx: Context,
  { sessionId = `session-${randomUUID()}`, workspace, title, model }: NewAgent,
): Promise<AgentHandle> {
  const agentPreset = defaultPreset(ctx)
  const handle = await ctx.agents.create({
    sessionId: sessionId as SessionId,
    meta: { cwd: workspace, ...(agentPreset && { agentPreset }) },
    agentOptions: modelOf(ctx, model),
    setup: withPreset(ctx, agentPreset),
  })
  await listAgent(ctx, handle.agent, { workspace, title })
  return handle
}

async function listAgent(ctx: Context, agent: Agent, { workspace, title }: NewAgent): Promise<void> {
  ctx.get('sessionTitle')?.rename(agent.session, title)
  await (await ctx.get('workspaceRegistry')?.resolveByPath(workspace))?.attachSession(agent.id)
  await need(ctx, 'sessions').flush(agent.session)
}

export async function createAgent(ctx: Context, options: NewAgent): Promise<Agent> {
  return (await openAgent(ctx, options)).agent
}

/** Creates the session, or finishes one that a crash left half made. */
export function ensureAgent(ctx: Context, options: NewAgent & { sessionId: string }): Promise<void> {
  return resumes.run(`ensure ${options.sessionId}`, async () => {
    const agent = await liveAgent(ctx, options.sessionId).catch(() => undefined)
    await (agent ? listAgent(ctx, agent, options) : createAgent(ctx, options))
  })
}

/** The releases that can restore an archived session drop every message to it until then. */
function refuseArchived(ctx: Context, id: SessionId): void {
  const registry = ctx.get('workspaceRegistry')
  if (registry && 'unarchiveSession' in registry && registry.archivedSessionIds.includes(id))
    throw new WorkbenchError('refused', 'The session is archived. Restore it in DSH, then restart DSH.')
}

export async function wakeAgent(
  ctx: Context,
  sessionId: string,
  { id, text }: { id: string; text: string },
): Promise<{ logged: Promise<unknown> } | undefined> {
  const agent = await liveAgent(ctx, sessionId)
  const isThis = ({ source }: { source: object }): boolean => 'wakeId' in source && source.wakeId === id
  if (eventsOf(agent.session).some((event) => event.type === 'user/message' && isThis(event.data)))
    return undefined
  refuseArchived(ctx, agent.id)
  // A copy that a crash left in the inbox would wake nobody.
  for (const pending of [...agent.inbox.nextTurn, ...agent.inbox.nextStep].filter(isThis))
    agent.inbox.remove(pending.id)
  const message = pluginMessage(text, { wakeId: id })
  if (agent.status === 'running') agent.steer(message)
  else agent.followup(message)
  const sessions = need(ctx, 'sessions')
  await sessions.flush(agent.session)
  return { logged: agent.whenIdle().then(() => sessions.flush(agent.session)) }
}
