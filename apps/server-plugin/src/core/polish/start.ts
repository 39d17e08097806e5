import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import type { StartOptions } from '@workbench/shared/polish'
import type { StartPolishInput } from '@workbench/shared/polish-inputs'
import type { LaunchCandidate } from '@workbench/shared/polish-launch'
import { type Agent, type Person, requirePerson } from '../actor.ts'
import { openGit } from '../git/git.ts'
import { headOf } from '../git/repository.ts'
import { writeBrief } from './brief.ts'
import type { Polish } from './context.ts'
import { closeOut } from './done.ts'
import { isLoopback } from './local-address.ts'
import { enlist, openSessionIn, saveSession, type Session, sessionsWhere } from './records.ts'
import { startRuntime, stopRuntime } from './runtime.ts'
import { checkTunnel, resume } from './sessions.ts'
import { latest } from './units.ts'
import { voiceServices } from './voice/services.ts'

type NewSession = StartPolishInput & Pick<Session, 'mainWorkspace'>

const launch = (): Promise<typeof import('./launch/index.ts')> => import('./launch/index.ts')

export async function startOptions(polish: Polish, workspace: string): Promise<StartOptions> {
  const { commandLine, detectLaunch } = await launch()
  const { candidates, passedOver } = detectLaunch(workspace)
  const [earlier] = sessionsWhere(
    polish.ledger,
    'instr(?, workspace) = 1 ORDER BY seq DESC LIMIT 1',
    workspace,
  )
  return {
    last: earlier && 'candidate' in earlier.app ? earlier.app.candidate.name : null,
    servers: candidates.map((each) => ({
      name: each.name,
      command: commandLine(each),
      source: each.source,
      cwd: each.cwd,
    })),
    passedOver: passedOver.map(
      ({ source, name, reason }) => `${source}${name ? `, "${name}"` : ''}: ${reason}`,
    ),
    voice: voiceServices(polish),
  }
}

async function chooseServer(workspace: string, given: string): Promise<LaunchCandidate> {
  const { commandLine, detectLaunch } = await launch()
  const { candidates, passedOver } = detectLaunch(workspace)
  if (candidates.length === 0) {
    const reasons = passedOver.slice(0, 5).map(({ source, reason }) => `\n${source}: ${reason}`)
    throw new WorkbenchError(
      'not-found',
      `No dev server was found in ${workspace}. Start the app and give its URL, or describe it in .dsh/launch.json.${reasons.join('')}`,
    )
  }
  const named = candidates.filter(({ name }) => name.toLowerCase() === given.toLowerCase())
  const [chosen, rival] = given ? (/^\d+$/.test(given) ? [candidates[Number(given) - 1]] : named) : candidates
  if (chosen && !rival) return chosen
  const list = candidates.map(
    (each, index) => `\n${index + 1}. ${each.name}: ${commandLine(each)} (${each.source})`,
  )
  throw new WorkbenchError(
    'invalid',
    `${given ? `"${given}" names no one dev server.` : 'Several dev servers fit.'} Which one? Answer with /polish NUMBER, and add --save to keep the choice.${list.join('')}`,
  )
}

/** The proxy runs outside the sandbox, so an agent may only point it at this machine. */
function checkAddress(actor: Agent | Person, address: string): void {
  const host = URL.parse(address.includes('://') ? address : `http://${address}`)?.hostname
  if (!/^:?\d+$/.test(address) && !(host && isLoopback(host)))
    requirePerson(actor, 'attach to an app on another machine')
}

async function begin(polish: Polish, actor: Agent | Person, input: NewSession): Promise<Session> {
  const { ledger, host } = polish
  const { workspace, url, server, publicUrl } = input
  const open = openSessionIn(ledger, workspace)
  // A session whose server never came up has nothing to lose.
  const isEmpty = open && !polish.runtimes.has(open.id) && latest(ledger, open.id, 'number') === 0
  if (isEmpty) await closeOut(polish, open.id)
  else if (open && (url || server))
    throw new WorkbenchError(
      'conflict',
      'A polish session is open in this workspace. Finish it first, with Done.',
    )
  else if (open) return resume(polish, open.id)
  if (url) checkAddress(actor, url)
  if (publicUrl) await checkTunnel(actor, publicUrl)
  const git = await openGit(workspace)
  const { branch } = await headOf(git, workspace)
  // An address that does not answer is refused now, so that it leaves no session to finish.
  const app = url
    ? { url: (await (await import('./dev-server.ts')).attachDevServer(url)).url }
    : { candidate: await chooseServer(workspace, server) }
  if (input.save && app.candidate) (await launch()).saveLaunch(workspace, app.candidate)
  const [earlier] = sessionsWhere(ledger, 'workspace = ? ORDER BY seq DESC LIMIT 1', workspace)
  if (earlier) await stopRuntime(polish, earlier.id)
  const brief = await writeBrief(git, workspace, app.candidate?.cwd)
  const agentId =
    actor.kind === 'agent'
      ? actor.sessionId
      : await host.agents.create({ workspace, title: `Polish ${basename(workspace)}` })
  const now = host.now().toISOString()
  const session: Session = {
    id: `polish-${randomUUID().slice(0, 8)}`,
    workspace,
    mainWorkspace: input.mainWorkspace,
    phase: 'open',
    mode: 'smart',
    startedAt: now,
    activeAt: now,
    agentIds: [agentId],
    briefed: [],
    app: app as Session['app'],
    ownOrigin: input.ownOrigin,
    publicUrl: publicUrl || null,
    port: earlier?.port ?? null,
    wanted: true,
    failure: null,
    log: null,
    branch,
    brief,
    lessons: [],
    bytes: 0,
    outcome: null,
  }
  ledger.change([], () => enlist(ledger, saveSession(ledger, session).id, agentId))
  startRuntime(polish, session)
  return session
}

/** Opens a session and starts its server in the background. With one open in the workspace, it goes on with that. */
export function startPolish(polish: Polish, actor: Agent | Person, input: NewSession): Promise<Session> {
  if (!polish.serveLive) throw new WorkbenchError('unavailable', 'Live polish needs DSH Web.')
  return polish.serial.run(input.workspace, () => begin(polish, actor, input))
}
