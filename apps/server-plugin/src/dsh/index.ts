import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@workbench/shared/errors'
import { phrase } from '@workbench/shared/phrases'
import { configSchema } from '../core/config.ts'
import { requireNode } from '../core/node-release.ts'
import { DiskFull, hasRoom, ROOM_CHECK_MS } from '../core/store/disk.ts'
import { workbenchHome } from '../core/store/home.ts'
import { describeIssues } from '../core/store/json-file.ts'
import { openWorkbench } from '../core/workbench.ts'
import { allAreas } from './all-areas.ts'
import { installAreas } from './areas.ts'
import { installGuard } from './guard-hooks.ts'
import { booted } from './ports/agents.ts'
import { dshHost } from './ports/host.ts'
import { PLUGIN } from './services.ts'
import { announceTokens } from './token-events.ts'
import { printPairingLink, serve } from './web.ts'

export const name = PLUGIN
export const inject = ['tools', 'agents']

/** The services that the plugin runs without, and what is lost with each. */
const OPTIONAL_SERVICES = [
  'sandbox',
  'sandboxPolicy',
  'sessionQuery',
  'agentDefaultModel',
  'commands',
  'skills',
  'workspaceRegistry',
] as const

function start(ctx: Context, rawConfig: unknown): void {
  requireNode()
  const config = configSchema.safeParse(rawConfig ?? {}, { jitless: true })
  if (!config.success) throw new Error(`Its configuration is not valid: ${describeIssues(config.error)}`)
  const distDir = import.meta.dirname
  const closed = new AbortController()
  const workbench = openWorkbench(workbenchHome(), dshHost(ctx, distDir, closed.signal), config.data)
  const closing = new AbortController()
  let started = Promise.resolve()
  ctx.effect(() => async () => {
    closing.abort()
    await started.finally(() => workbench.close()).finally(() => closed.abort())
  })

  for (const service of OPTIONAL_SERVICES) {
    const nameLoss = (): void => void workbench.problems.set(service, phrase(`missing.${service}`))
    nameLoss()
    ctx.inject([service], () => {
      workbench.problems.delete(service)
      return nameLoss
    })
  }
  installGuard(ctx, workbench)
  installAreas(ctx, workbench, allAreas(ctx, distDir))

  ctx.inject(['webServer'], (web) => {
    const printLink = (code: string): void => printPairingLink(web, code)
    serve(web, ({ createApp }) => createApp(workbench, { distDir, printLink, closing: closing.signal }))
    announceTokens(web, workbench)
    workbench.leadership.volunteer()
    workbench.ledger.announce('status')
    // The link holds DSH's login, which may start after this plugin.
    Promise.allSettled([booted(ctx)])
      .then(() => closing.signal.aborted || printLink(workbench.pairing.newCode()))
      .catch((error: unknown) => console.error(`dsh-workbench has no pairing link. ${messageOf(error)}`))
  })
  // Last, so that a start that fails has woken no agent.
  started = workbench.start()
}

/** A throw from here would stop DSH from booting, so a failure is reported and the routes say what it was. */
export function apply(ctx: Context, config: unknown): void {
  // In a scope of its own, so that all that a failed start has registered can be taken back.
  const attempt = ctx.inject(inject, (scope) => {
    try {
      start(scope, config)
    } catch (error) {
      const problem = `dsh-workbench did not start. ${messageOf(error)}`
      console.error(problem)
      void attempt.dispose()
      const failed = ctx.inject(['webServer'], (web) =>
        serve(web, ({ createFailedApp }) => createFailedApp(problem)),
      )
      if (!(error instanceof DiskFull)) return
      ctx.effect(() => {
        const timer = setInterval(() => {
          if (!hasRoom(error.path)) return
          clearInterval(timer)
          void Promise.allSettled([failed.dispose()]).then(() => apply(ctx, config))
        }, ROOM_CHECK_MS).unref()
        return () => clearInterval(timer)
      })
    }
  })
}
