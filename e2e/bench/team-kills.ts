import { setTimeout as delay } from 'node:timers/promises'
import type { Page } from '@workbench/shared/page'
import type { Meter, WorkSummary } from '@workbench/shared/team'
import { Agent } from '../harness/agent.ts'
import { Dsh } from '../harness/dsh.ts'
import type { ModelRequest } from '../harness/model-request.ts'
import { ANALYST, LEAD, Shop } from '../harness/team.ts'
import { until } from '../harness/until.ts'
import type { Figures } from './bench.ts'

/** Booting DSH takes most of the time, so two share the kills. */
const LANES = 2
/** Some kills must fall just after a stage, while DSH is still writing its log. */
const OVERSHOOT = 1.5
const ROOMY = { running: 5, wakeups: 10_000, tokens: 1e9 }

type Tally = Record<
  'kills' | 'lost' | 'duplicated' | 'killedBeforeDispatch' | 'killedBeforeDelivery' | 'killedAfterDelivery',
  number
>

/** A lead that dispatches with a key whenever it is asked, and a worker that delivers whenever it is woken. */
function answer(request: ModelRequest): void {
  const { newText, text } = request
  const asked = /Hand out (job-\d+)/.exec(newText)?.[1]
  const job = /Goal: (job-\d+)/.exec(text)?.[1]
  if (asked)
    request.callTools([
      ['team_work', { action: 'dispatch', to: ANALYST, goal: asked, criteria: 'Orders', key: asked }],
    ])
  else if (/You are the worker|has no result/.test(newText))
    request.callTools([['team_work', { action: 'deliver', body: `Result of ${job}`, files: ['orders.csv'] }]])
  else request.reply('Noted.')
}

async function playModel(dsh: Dsh, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const request = dsh.model.pending(() => true)
    if (request) answer(request)
    else await dsh.model.activity()
  }
}

/** How often a text is in the messages that DSH has stored for a session. */
async function timesTold(agent: Agent, text: string): Promise<number> {
  const messages = (await agent.history()).filter(({ type }) => type === 'user/message')
  return JSON.stringify(messages.map(({ data }) => data.content)).split(text).length - 1
}

async function runLane(kills: number, tally: Tally): Promise<void> {
  await using dsh = await Dsh.start({ config: { team: { limits: { team: ROOMY, home: ROOMY } } } })
  const shop = await Shop.create(dsh)
  const lead = await shop.chat(LEAD)
  const over = new AbortController()
  const playing = playModel(dsh, over.signal)
  const allWork = async () => (await dsh.api<Page<WorkSummary>>('/team/work?limit=200')).items
  const workOf = async (job: string) => (await allWork()).filter(({ goal }) => goal === job)
  const atRest = (job: string) =>
    until(`${job} to come to rest`, async () => {
      const [work] = await workOf(job)
      const [running] = await dsh.api<Meter[]>('/team/spending?scope=team')
      return (
        (work && work.status !== 'open' && work.status !== 'accepted' && running!.used === 0) || undefined
      )
    })
  const saw = (from: number, text: string) =>
    dsh.model.requests.slice(from).some(({ newText }) => newText.includes(text))

  const reached = async (from: number, text: string) => {
    await until(
      `the model to be told "${text}"`,
      () => saw(from, text) || undefined,
      () => dsh.model.activity(),
    )
    return performance.now()
  }

  // A job with no kill, on a DSH that has just booted, says how long each stage takes.
  await lead.prompt('Hand out job-0')
  const times = [
    await reached(0, 'Hand out'),
    await reached(0, 'You are the worker'),
    await reached(0, 'Result of'),
  ]
  const stages = [
    { begins: 'Hand out', ms: times[1]! - times[0]! },
    { begins: 'You are the worker', ms: times[2]! - times[1]! },
  ]
  await atRest('job-0')

  const jobs = Array.from({ length: kills }, (_, index) => `job-${index + 1}`)
  for (const [index, job] of jobs.entries()) {
    const from = dsh.model.requests.length
    const stage = stages[index % stages.length]!
    await lead.prompt(`Hand out ${job}`)
    await reached(from, stage.begins)
    await delay(Math.random() * stage.ms * OVERSHOOT)
    let acknowledged = false
    let killedAt = ''
    await dsh.restart('SIGKILL', () => {
      acknowledged = saw(from, 'Dispatched w-')
      killedAt = new Date().toISOString()
    })
    tally.kills++
    const [found] = await workOf(job)
    if (acknowledged && !found) tally.lost++
    const delivered = found?.status === 'completed' && found.updatedAt < killedAt
    tally[delivered ? 'killedAfterDelivery' : found ? 'killedBeforeDelivery' : 'killedBeforeDispatch']++
    // The person cannot know how far it got, and asks again. Work that never ends is counted below.
    await lead.prompt(`Hand out ${job}`)
    await atRest(job).catch(() => undefined)
    await lead.turnEnd()
  }

  const workers = (await shop.sessions()).length - 1
  tally.duplicated += Math.max(0, workers - (await allWork()).length)
  for (const job of jobs) {
    const records = await workOf(job)
    const work = records[0] && (await shop.work(records[0].id))
    const worker = work?.worker?.opened && new Agent(dsh.model, dsh.rpc, work.worker.id)
    const counts = [
      records.length,
      work?.result?.files.length ?? 0,
      worker ? await timesTold(worker, 'You are the worker') : 0,
      await timesTold(lead, `Work ${work?.id} was delivered`),
    ]
    if (counts.includes(0)) tally.lost++
    if (counts.some((count) => count > 1)) tally.duplicated++
  }
  over.abort()
  await playing
}

export async function measureKills(kills: number): Promise<Figures> {
  const tally = {
    kills: 0,
    lost: 0,
    duplicated: 0,
    killedBeforeDispatch: 0,
    killedBeforeDelivery: 0,
    killedAfterDelivery: 0,
  }
  await Promise.all(Array.from({ length: LANES }, () => runLane(Math.ceil(kills / LANES), tally)))
  return tally
}
