import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Mode } from '@workbench/shared/polish'
import { tempRepo, testWorkbench } from '../../testing/setup.ts'
import { ingest } from '../live/ingest.ts'
import { admitPage, mintPageToken } from '../live/pages.ts'
import { type Report, reportUnit } from '../loop/report.ts'
import { enlist, findSession, saveSession } from '../records.ts'
import { finish } from '../sessions.ts'
import { findUnit, unitsSince } from '../units.ts'

export const ID = 'polish-test'
export const AGENT = 'agent-1'
export const CSS = '.a {\n  color: red;\n  margin: 0;\n}\n.b { top: 1px; left: 1px }\n'

export function envelope(seq: number, type: string, payload: object) {
  return { schema_version: 'live/1', session_id: 'stream', seq, t: seq, type, payload }
}

/** An open session on a real repository, with a page and an agent that the test plays. It starts no server. */
export function testSession(files: Record<string, string> = { 'app.css': CSS }, mode: Mode = 'smart') {
  const repo = tempRepo(files)
  repo.git('config', 'user.name', 'Test')
  repo.git('config', 'user.email', 'test@example.com')
  const workbench = testWorkbench()
  const { polish, ledger } = workbench
  const now = new Date().toISOString()
  saveSession(ledger, {
    id: ID,
    workspace: repo.root,
    phase: 'open',
    mode,
    startedAt: now,
    activeAt: now,
    agentIds: [AGENT],
    briefed: [],
    app: { url: 'http://localhost' },
    ownOrigin: false,
    publicUrl: null,
    port: null,
    wanted: true,
    failure: null,
    log: null,
    branch: 'main',
    brief: '',
    lessons: [],
    bytes: 0,
    outcome: null,
  })
  enlist(ledger, ID, AGENT)
  const page = admitPage(ledger, ID, mintPageToken(ledger, ID), 'stream')
  let seq = 0

  async function post(body: unknown) {
    const acked = await ingest(polish, page, typeof body === 'string' ? body : JSON.stringify(body))
    await polish.serial.idle()
    return acked
  }
  const send = (type: string, payload: object) => post(envelope(++seq, type, payload))
  const units = () => unitsSince(ledger, ID)
  const session = () => findSession(ledger, ID)

  /** Adds a unit, sends it and returns its number. */
  async function ask(statement = 'Change it') {
    const number = units().length + 1
    await send('unit', { id: `u${number}`, statement, anchors: [] })
    await send('checkpoint', { id: 'c', trigger: 'send', mode: session().mode })
    return number
  }
  function report(given: Partial<Report> & Pick<Report, 'unit'>) {
    const agent = { kind: 'agent', sessionId: AGENT, workspace: repo.root } as const
    return reportUnit(polish, agent, { status: 'applied', edits: [], note: '', guess: '', ...given })
  }
  return {
    ...repo,
    workbench,
    polish,
    ledger,
    post,
    send,
    ask,
    report,
    units,
    session,
    unit: (number: number) => findUnit(ledger, ID, number),
    read: (path = 'app.css') => readFileSync(join(repo.root, path), 'utf8'),
    messages: () =>
      ledger.all<{ text: string }>('SELECT text FROM wakeups ORDER BY seq').map(({ text }) => text),
    apply: async (old: string, text: string, file = 'app.css') =>
      report({ unit: await ask(), edits: [{ file, old, new: text }] }),
    async done() {
      await finish(polish, ID, false)
      await polish.serial.idle()
      return session().outcome!
    },
  }
}
