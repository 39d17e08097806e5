import type { Worklog } from '@workbench/shared/learning-views'
import type { Page } from '@workbench/shared/page'
import { addLesson, decide, idIn, openIn, PERSONAL } from '../../specs/learning/lessons.ts'
import type { Agent } from '../agent.ts'
import type { Dsh } from '../dsh.ts'
import { Repo } from '../repo.ts'
import { fileName, type Text } from './part.ts'

const SHARED = 'capability:sql'

export interface FilledLearning {
  /** The Home of every ordinary session, and one that is proposed to. */
  homes: { personal: string; shared: string }
  /** Ids in the personal Home. The method is what DSH offers as a skill. */
  lessons: Record<'revised' | 'method' | 'candidate' | 'doubted', string>
  worklog: string
  /** The session that saved them. */
  agent: Agent
}

async function doubtedLesson(dsh: Dsh, text: Text, repo: Repo): Promise<string> {
  const { id } = await addLesson(dsh, PERSONAL, text('Retry delay'), text('Wait two seconds before a retry.'))
  for (const signal of ['contradicted', 'failed']) {
    const agent = await dsh.session(repo)
    await agent.say(text('Tune the retry delay.'))
    await agent.call('memory', { action: 'read', id })
    await agent.call('memory_change', {
      action: 'feedback',
      id,
      signal,
      body: text('The gateway wants five.'),
    })
    await agent.reply(text('It is five seconds now.'))
  }
  return id
}

export async function fillLearning(dsh: Dsh, text: Text): Promise<FilledLearning> {
  const repo = new Repo()
  const home = { address: SHARED, displayName: text('SQL know-how'), identity: text('You know SQL.') }
  await dsh.api('/learning/homes', { body: home })
  const schedule = { cron: '0 3 1 1 *', timeZone: 'Asia/Shanghai', dailyLimit: 1 }
  await dsh.api('/learning/schedule', { body: { home: SHARED, schedule } })

  const agent = await dsh.session(repo)
  await agent.say(text('Why is the ledger export slow?'))
  const lesson = (title: string, body: string) => ({ title: text(title), body: text(body) })
  const saved = lesson('Ledger export', 'The export needs an index.')
  const revised = idIn(await agent.call('memory', { action: 'save', ...saved }))
  const change = (action: string, fields: object) => agent.call('memory_change', { action, ...fields })
  await change('revise', { id: revised, revision: 1, body: text('The export needs an index on posted_at.') })
  const steps = lesson('Profile a query', 'Read its plan, then time it on real data.')
  const method = idIn(await agent.call('memory', { action: 'save', kind: 'method', general: true, ...steps }))
  const candidate = idIn(await change('draft', lesson('Vacuum weekly', 'Dead rows may slow the scan.')))

  await change('propose', { home: SHARED, ...lesson('Index foreign keys', 'A join on one scans the table.') })
  await decide(dsh, (await openIn(dsh, `home:${SHARED}`))[0]!.id, 'accept')
  await change('propose', {
    home: SHARED,
    ...lesson('Page by key', 'A large offset reads every row before it.'),
  })

  const file = `${fileName(text('plan'))}.txt`
  repo.write(file, text('SCAN ledger'))
  await agent.call('memory_worklog', {
    ...lesson('Profiled the export', 'It is a full scan.'),
    files: [file],
  })
  await agent.call('memory_frame', { action: 'open', home: SHARED })
  await agent.reply(text('It lacks an index.'))
  const worklogs = await dsh.api<Page<Worklog>>(`/learning/worklogs?home=${PERSONAL}&limit=200`)

  return {
    homes: { personal: PERSONAL, shared: SHARED },
    lessons: { revised, method, candidate, doubted: await doubtedLesson(dsh, text, repo) },
    worklog: worklogs.items.find(({ files }) => files.length > 0)!.id,
    agent,
  }
}
