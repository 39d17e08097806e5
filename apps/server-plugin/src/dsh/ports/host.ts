import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import { WorkbenchError } from '@workbench/shared/errors'
import type { Host, ModelPort } from '../../core/host.ts'
import { need, pluginMessage } from '../services.ts'
import { booted, createAgent, ensureAgent, modelOf, wakeAgent } from './agents.ts'
import { askChild } from './child.ts'
import { runCommand } from './shell.ts'
import { sessionTranscript } from './transcript.ts'
import { sessionUsage } from './usage.ts'

async function complete(
  ctx: Context,
  { system, prompt, model, signal }: Parameters<ModelPort['complete']>[0],
): Promise<string> {
  let text = ''
  for await (const chunk of need(ctx, 'llm').stream({
    ...modelOf(ctx, model),
    system,
    messages: [pluginMessage(prompt)],
    signal,
  })) {
    if (chunk.type === 'text-delta') text += chunk.text
    if (chunk.type === 'finish' && chunk.reason.kind === 'error')
      throw new WorkbenchError('unavailable', `The model call failed: ${chunk.reason.failure.message}`)
  }
  return text
}

/** The core's ports, on DSH. No command outlives `closed`, whoever started it. */
export function dshHost(ctx: Context, distDir: string, closed: AbortSignal): Host {
  return {
    now: () => new Date(),
    agents: {
      create: async (options) => (await createAgent(ctx, options)).id,
      open: (options) => ensureAgent(ctx, options),
      wake: (sessionId, message) => wakeAgent(ctx, sessionId, message),
      isLive: (sessionId) => ctx.agents.get(sessionId as SessionId) !== undefined,
      isRunning: (sessionId) => ctx.agents.get(sessionId as SessionId)?.status === 'running',
      stop: (sessionId) => ctx.agents.get(sessionId as SessionId)?.cancel({ kind: 'parent' }),
      usage: (sessionId) => sessionUsage(ctx, sessionId),
      transcript: (sessionId) => sessionTranscript(ctx, sessionId),
      askChild: (turn) => askChild(ctx, turn),
    },
    shell: {
      run: (request) =>
        runCommand(ctx, distDir, { ...request, signal: AbortSignal.any([request.signal, closed]) }),
    },
    model: { complete: (request) => complete(ctx, request) },
    workspaces: () =>
      (ctx.get('workspaceRegistry')?.list() ?? [])
        .toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt))
        .map(({ path, title }) => ({ path, title })),
    async addWorkspace({ path, title }) {
      await booted(ctx)
      await ctx.get('workspaceRegistry')?.create(path, title)
    },
  }
}
