import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@workbench/shared/errors'
import { configSchema } from '../core/config.ts'
import { workbenchHome } from '../core/store/home.ts'
import { describeIssues } from '../core/store/json-file.ts'
import { openWorkbench } from '../core/workbench.ts'
import { createApp, createFailedApp } from '../http/app.ts'
import { installAreas } from './areas.ts'
import { installGuard } from './guard-hooks.ts'
import { polishArea } from './polish/area.ts'
import { dshHost } from './ports/host.ts'
import { researchArea } from './research/area.ts'
import { runsArea } from './runs/area.ts'
import { PLUGIN } from './services.ts'
import { teamArea } from './team/area.ts'
import { printPairingLink, serve } from './web.ts'

export const name = PLUGIN
export const inject = ['tools', 'agents']

/** The services that the plugin runs without, and what is lost with each. */
const OPTIONAL_SERVICES = {
  sandbox: 'Checks and external reviewers cannot run.',
  sandboxPolicy: 'Checks and reviewers cannot run.',
  sessionQuery: 'An answer cannot wake a session after a restart.',
  agentDefaultModel: 'No reviewer or run can be started.',
  commands: 'Slash commands are missing.',
  skills: 'Agents have no skills for the phases.',
  workspaceRegistry: "The board cannot list DSH's workspaces.",
}

function start(ctx: Context, rawConfig: unknown): void {
  const config = configSchema.safeParse(rawConfig ?? {})
  if (!config.success) throw new Error(`Its configuration is not valid: ${describeIssues(config.error)}`)
  const distDir = import.meta.dirname
  const workbench = openWorkbench(workbenchHome(), dshHost(ctx, distDir), config.data)
  const closing = new AbortController()
  const started = workbench.start()
  ctx.effect(() => async () => {
    closing.abort()
    await started
    await workbench.close()
  })

  for (const [service, loss] of Object.entries(OPTIONAL_SERVICES)) {
    workbench.problems.set(service, `DSH has no ${service} service here. ${loss}`)
    ctx.inject([service], () => void workbench.problems.delete(service))
  }
  installGuard(ctx, workbench)
  installAreas(ctx, workbench, [runsArea, teamArea, polishArea(distDir), researchArea(ctx)])

  ctx.inject(['webServer'], (web) => {
    const printLink = (code: string): void => printPairingLink(web, code)
    serve(web, createApp(workbench, { distDir, printLink, closing: closing.signal }))
    printLink(workbench.pairing.newCode())
    workbench.leadership.volunteer()
    workbench.ledger.announce('status')
  })
}

/** A throw from here would stop DSH from booting, so a failure is reported and the routes say what it was. */
export function apply(ctx: Context, config: unknown): void {
  try {
    start(ctx, config)
  } catch (error) {
    const problem = `dsh-workbench did not start. ${messageOf(error)}`
    console.error(problem)
    ctx.inject(['webServer'], (web) => serve(web, createFailedApp(problem)))
  }
}
