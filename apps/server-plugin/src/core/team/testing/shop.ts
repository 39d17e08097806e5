import { join } from 'node:path'
import { setImmediate as tick } from 'node:timers/promises'
import { onTestFinished } from 'vitest'
import type { Agent } from '../../actor.ts'
import { configSchema } from '../../config.ts'
import type { Host } from '../../host.ts'
import { filesFolder, getHome } from '../../learning/index.ts'
import { writeAtomic } from '../../store/files.ts'
import { expectNoDamage, PERSON, tempDir } from '../../testing/setup.ts'
import { openWorkbench } from '../../workbench.ts'
import { type Draft, sendMail } from '../mail/send.ts'
import { createSampleTeam } from '../organizations/sample.ts'
import { openPrincipal } from '../sessions.ts'
import { dispatchWork } from '../work/ops.ts'
import { workRow } from '../work/records.ts'

export const LEAD = 'personal:sample-shop.growth-lead'
export const ANALYST = 'personal:sample-shop.data-analyst'
export const METRICS = 'capability:sample-shop.metrics'

export interface FakeSession extends Agent {
  title: string
  running: boolean
  tokens: number
  /** Each wake-up that it has had, by id. */
  heard: Map<string, string>
}

/** The sample team on the real core and ledger, with a clock and sessions that the test moves. */
export async function testShop(config: object = {}) {
  const home = join(tempDir(), 'workbench')
  const clock = { now: new Date('2030-03-04T01:00:30Z') }
  const sessions = new Map<string, FakeSession>()
  const faults = { open: '' }
  const host = {
    now: () => clock.now,
    workspaces: () => [],
    addWorkspace: async () => {},
    agents: {
      async open({ sessionId, workspace, title }) {
        if (faults.open) throw new Error(faults.open)
        const session = { kind: 'agent', sessionId, workspace, title, running: false, tokens: 0 } as const
        if (!sessions.has(sessionId)) sessions.set(sessionId, { ...session, heard: new Map() })
      },
      async wake(sessionId, { id, text }) {
        const session = sessions.get(sessionId)!
        if (session.heard.has(id)) return
        session.heard.set(id, text)
        setRunning(session, true)
      },
      isLive: (id) => sessions.has(id),
      isRunning: (id) => sessions.get(id)?.running ?? false,
      stop: (id) => setRunning(sessions.get(id)!, false),
      usage: async (id) => ({ total: sessions.get(id)!.tokens }),
    },
  } as Host

  function setRunning(session: FakeSession, running: boolean) {
    if (session.running === running) return
    session.running = running
    workbench.teamScheduler.sessionChanged(session.sessionId)
  }

  async function boot() {
    const opened = openWorkbench(home, host, configSchema.parse({ timeZone: 'Asia/Shanghai', ...config }))
    opened.leadership.volunteer()
    return opened
  }
  let workbench = await boot()
  await workbench.start()
  onTestFinished(() => workbench.close().then(() => expectNoDamage(home)))
  await createSampleTeam(workbench.team, PERSON)

  const shop = {
    sessions,
    clock,
    faults,
    get workbench() {
      return workbench
    },
    get team() {
      return workbench.team
    },
    /** Lets the scheduler and the wake-ups do all that they can. The fakes never wait for I/O. */
    async settle() {
      await tick()
      await workbench.teamScheduler.idle()
    },
    async later(minutes: number) {
      clock.now = new Date(clock.now.getTime() + minutes * 60_000)
      workbench.ledger.announce('team')
      await shop.settle()
    },
    async endTurn(session: FakeSession) {
      setRunning(session, false)
      await shop.settle()
    },
    /** Every turn is cut off, as when DSH dies. */
    async restart() {
      await workbench.close()
      for (const session of sessions.values()) session.running = false
      workbench = await boot()
      await workbench.start()
      await shop.settle()
    },
    chat: async (address: string) => sessions.get(await openPrincipal(workbench.team, PERSON, address))!,
    titled: (start: string) => [...sessions.values()].filter(({ title }) => title.startsWith(start)),
    lastHeard: (session: FakeSession) => [...session.heard.values()].at(-1),
    write: (session: Agent, path: string, text: string) => writeAtomic(join(session.workspace, path), text),
    folderOf: (address: string) => filesFolder(workbench.team, getHome(workbench.team, address)),
    work: (id: string) => workRow(workbench.team, id)!,
    workerOf: (id: string) => sessions.get(shop.work(id).session_id!)!,
    async dispatch(from: Agent | typeof PERSON, goal: string, more: object = {}) {
      const { work } = dispatchWork(workbench.team, from, {
        to: ANALYST,
        goal,
        criteria: 'Exact',
        after: [],
        ...more,
      })
      await shop.settle()
      return work.id
    },
    async send(from: Agent | typeof PERSON, draft: Partial<Draft>) {
      const sent = sendMail(workbench.team, from, {
        to: [],
        cc: [],
        urgent: false,
        subject: 'Hello',
        body: 'Text',
        ...draft,
      })
      await shop.settle()
      return sent
    },
    open: () => workbench.decisions.list({ status: 'open', offset: 0, limit: 200 }).items,
    async answer(kind: string, option: string, note = '') {
      const { id } = shop.open().find((decision) => decision.kind === kind)!
      const { hash } = await workbench.decisions.detail(id)
      await workbench.decisions.decide(PERSON, id, { option, note, comments: [], seen: hash })
      await shop.settle()
    },
  }
  return shop
}
