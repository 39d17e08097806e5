import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import type { Page } from '@workbench/shared/page'
import { Dsh } from '../harness/dsh.ts'
import { ANALYST, LEAD, Shop } from '../harness/team.ts'
import type { Figures } from './bench.ts'
import { timeInterleaved } from './timing.ts'

const SMALL = 100
const MESSAGES = 100_000
const WORK = 10_000
const ROUNDS = 41
const TOPICS = ['refunds', 'shipping', 'invoices', 'returns', 'pricing', 'stock', 'coupons']

function send(dsh: Dsh, n: number): Promise<{ id: string }> {
  const topic = TOPICS[n % TOPICS.length]
  const body = `Please look at the ${topic} of week ${n}. The totals differ from last month's export, and I need to know why before Friday.`
  return dsh.api('/team/mail', { body: { to: [ANALYST], cc: [LEAD], subject: `About ${topic} ${n}`, body } })
}

/** Copies the rows that the routes made, since making 110,000 through them would take minutes. */
function multiply(dsh: Dsh): void {
  using db = new DatabaseSync(join(dsh.home, 'workbench', 'ledger.db'))
  const copy = (table: string, total: number, changed: Record<string, string>): void => {
    const columns = db.prepare(`SELECT name FROM pragma_table_info('${table}')`).all()
    db.exec(`WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n + 1 < ${total / SMALL})
      INSERT INTO ${table} SELECT ${columns.map(({ name }) => changed[String(name)] ?? name).join(', ')} FROM copies, ${table}`)
  }
  const [renamed, moved] = [
    (column: string) => `${column} || 'x' || n`,
    (column: string) => `${column} + n * ${SMALL}`,
  ]
  db.exec('BEGIN')
  copy('mail', MESSAGES, { seq: moved('seq'), id: renamed('id'), thread_id: renamed('thread_id') })
  copy('mail_threads', MESSAGES, { id: renamed('id') })
  copy('mail_parties', MESSAGES, { thread_id: renamed('thread_id'), last_seq: moved('last_seq') })
  copy('deliveries', MESSAGES, { mail_seq: moved('mail_seq') })
  copy('work', WORK, { seq: moved('seq'), id: renamed('id'), session_id: renamed('session_id') })
  copy('team_sessions', WORK, { id: renamed('id') })
  db.exec('COMMIT')
}

/** A team with 100 unhandled messages and 100 ended Work. The scheduler runs, and a limit of 0 keeps it from starting agents. */
async function seeded(): Promise<Dsh> {
  const dsh = await Dsh.start()
  const shop = await Shop.create(dsh)
  await dsh.api('/team/spending', { body: { scope: 'team', running: 0, wakeups: 0, tokens: 0 } })
  await dsh.api('/team/wake-policy', { body: { home: ANALYST, policy: 'scheduled', cron: '0 0 29 2 *' } })
  for (let n = 0; n < SMALL; n++) {
    await send(dsh, n)
    await dsh.api(`/team/work/${await shop.handOut(`Check week ${n}`)}/cancel`, {
      body: { reason: 'Not needed' },
    })
  }
  return dsh
}

export async function measureScale(): Promise<Figures> {
  await using small = await seeded()
  await using large = await seeded()
  await Promise.all([small.restart('SIGTERM'), large.restart('SIGTERM', () => multiply(large))])
  const total = async (list: string) => (await large.api<Page<unknown>>(`/team/${list}`)).total
  const figures: Figures = { messages: await total('threads'), workRecords: await total('work') }

  let n = SMALL
  const operations = {
    mailPage: (dsh: Dsh) => dsh.api(`/team/threads?limit=50&party=${ANALYST}`),
    workPage: (dsh: Dsh) => dsh.api('/team/work?limit=50&status=cancelled'),
    overview: (dsh: Dsh) => dsh.api('/team/overview'),
    send: (dsh: Dsh) => send(dsh, n++),
    dispatch: (dsh: Dsh) => new Shop(dsh).handOut(`Check week ${n++}`),
  }
  for (const [name, run] of Object.entries(operations)) {
    const ms = await timeInterleaved(
      { small: () => run(small), large: () => run(large) },
      { rounds: ROUNDS, warmups: 5 },
    )
    Object.assign(figures, {
      [`${name}SmallMs`]: ms.small,
      [`${name}LargeMs`]: ms.large,
      [`${name}Ratio`]: ms.large / ms.small,
    })
  }
  const search = () => large.api('/team/threads?q=refund+week+14')
  return {
    ...figures,
    ...(await timeInterleaved({ firstSearchLargeMs: search }, { rounds: 1, warmups: 0 })),
    ...(await timeInterleaved({ searchLargeMs: search })),
  }
}
