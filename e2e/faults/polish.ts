import { LIVE, type PolishDetail } from '@workbench/shared/polish'
import { applied } from '../harness/polish.ts'
import { successOf } from '../harness/routes.ts'
import { until } from '../harness/until.ts'
import { type Job, requireEqual, requireOnce, type Stage } from './job.ts'

const PAGE = 'index.html'
const REPORTED = /^Unit \d is (already )?(applied|blocked)/

/** Speaks `live/1` as the overlay does, which sends an envelope again until it is acknowledged. */
class LivePage {
  readonly #stage: Stage
  readonly #polishId: string
  #token: string | undefined
  #endpoint = ''

  constructor(stage: Stage, polishId: string) {
    this.#stage = stage
    this.#polishId = polishId
  }

  /** A link is given only once the dev server answers. The page keeps its first token. */
  async connect(): Promise<void> {
    const { url } = await this.#stage.dsh.api<{ url: string }>(`/polish/${this.#polishId}/link`, { body: {} })
    const fragment = new URLSearchParams(new URL(url).hash.slice(1))
    this.#token ??= fragment.get(LIVE.tokenKey)!
    this.#endpoint = fragment.get('endpoint')!
  }

  ask(unit: number, statement: string): Promise<void> {
    const body = JSON.stringify(
      [
        { type: 'unit', payload: { id: `unit-${unit}`, statement, anchors: [] } },
        { type: 'checkpoint', payload: { id: `send-${unit}`, trigger: 'send', mode: 'smart' } },
      ].map((each, n) => ({
        schema_version: LIVE.version,
        session_id: 'page',
        seq: 2 * unit - 1 + n,
        t: 0,
        ...each,
      })),
    )
    return this.#stage.step({
      name: `ask for unit ${unit}`,
      records: 'polish_units',
      prepare: () => this.connect(),
      act: async () => {
        const headers = { authorization: `Bearer ${this.#token}`, [LIVE.sessionHeader]: 'page' }
        await successOf(await fetch(`${this.#endpoint}/events`, { method: 'POST', headers, body }))
      },
    })
  }
}

/** A session on a dev server: one edit is kept, one is undone, and one request becomes a run. */
export const polishJob: Job = async (stage) => {
  const { dsh } = stage
  const repo = await stage.repo('widgets')
  const original = repo.read(PAGE)
  const start = { name: 'start', records: 'polish_sessions', looksFirst: true }
  await stage.post(start, '/polish', { workspace: repo.path, server: '1' })
  const newest = 'FROM polish_sessions ORDER BY seq DESC'
  const id = stage.value(`SELECT id ${newest}`)
  const agent = await stage.agent(`SELECT data ->> '$.agentIds[0]' ${newest}`)
  const page = new LivePage(stage, id)

  const reports = [
    applied(1, PAGE, '</h1>', ' now</h1>'),
    applied(2, PAGE, '</body>', '<p>Thanks</p></body>'),
    { unit: 3, status: 'blocked', note: 'It needs a new page.' },
  ]
  for (const report of reports) {
    await page.ask(report.unit, `Make change ${report.unit}`)
    const step = {
      name: `report unit ${report.unit}`,
      records: `polish_units WHERE status = '${report.status}'`,
      // Nobody prompts this agent: an open unit must wake it.
      prepare: () => agent.next(),
      looksFirst: true,
    }
    await stage.call(step, agent, ['polish_report', report], REPORTED)
    if (agent.pending) await agent.reply('Done.')
  }
  const undo = { name: 'undo', records: "polish_edits WHERE state = 'undone'" }
  await stage.post(undo, `/polish/${id}/units/2/undo`)
  const finish = { name: 'finish', records: "polish_sessions WHERE phase = 'ended'" }
  await stage.post(finish, `/polish/${id}/finish`, { now: true })

  const { outcome } = await until('the session to end', async () => {
    const detail = await dsh.api<PolishDetail>(`/polish/${id}`)
    return detail.outcome ? detail : undefined
  })
  requireEqual(repo.read(PAGE), original.replace('</h1>', ' now</h1>'), PAGE)
  requireOnce(Number(repo.git('rev-list', '--count', 'HEAD')) - 1, 'The edit was committed')
  requireEqual([outcome!.commit, repo.git('status', '--short')], [repo.git('rev-parse', 'HEAD'), ''], 'Git')
  await stage.becomeRun('polish', id, repo)
  await dsh.api(`/polish/${id}/stop`, { body: {} })
}
