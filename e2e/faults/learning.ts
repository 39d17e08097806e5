import { randomBytes } from 'node:crypto'
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { dataFolder, inTurn, type Job, requireOnce } from './job.ts'

/** Words of its own, or it would be refused as a repeat of the last job's lesson. */
function lesson(): { title: string; body: string } {
  const words = (count: number) => Array.from({ length: count }, () => `w${randomBytes(3).toString('hex')}`)
  return { title: words(3).join(' '), body: `${words(12).join(' ')}.` }
}

/** An agent saves, revises and proposes lessons, and the person accepts one and writes another. */
export const learningJob: Job = async (stage) => {
  const { dsh } = stage
  const agent = await dsh.session(await stage.repo('calculator'))
  const [saved, revised, proposed, written] = [lesson(), lesson(), lesson(), lesson()]
  const save = { name: 'save', records: 'assets' }
  await stage.call(save, agent, ['memory', { action: 'save', ...saved }], /^Saved|says this already/)

  const id = stage.value(`SELECT id FROM assets WHERE data ->> 'title' = '${saved.title}'`)
  const revise = { name: 'revise', records: `asset_revisions WHERE id = '${id}'` }
  const revision = { action: 'revise', id, revision: 1, ...revised }
  await stage.call(revise, agent, ['memory_change', revision], /^Revised|is at revision 2/)

  const log = {
    name: 'keep a Worklog',
    records: "worklogs WHERE data ->> 'title' = 'Kept'",
    looksFirst: true,
  }
  const worklog = { title: 'Kept', body: 'The manifest.', files: ['package.json'] }
  await stage.call(log, agent, ['memory_worklog', worklog], /^Recorded/)

  const propose = { name: 'propose', records: "decisions WHERE kind = 'proposal'" }
  const proposal = { action: 'propose', home: 'shared', ...proposed }
  await stage.call(propose, agent, ['memory_change', proposal], /^Proposed/)
  await stage.decide('proposal', 'accept')

  const own = { home: 'personal:default', kind: 'knowledge', tags: [], workspace: null, ...written }
  await stage.post({ name: 'write a lesson', records: 'assets', looksFirst: true }, '/learning/assets', own)

  const files = globSync(join(dataFolder(dsh), 'homes/*/*/*.md')).map((file) => readFileSync(file, 'utf8'))
  for (const { title, body } of [revised, proposed, written]) {
    requireOnce(stage.count(`assets WHERE data ->> 'body' = '${body}'`), `"${title}" is in the ledger`)
    requireOnce(files.filter((text) => text.includes(body)).length, `"${title}" is in a file`)
  }
  await inTurn(agent)
  const found = await agent.call('memory', { action: 'search', query: revised.title })
  requireOnce(Number(found.includes(id)), `${id} was found`)
}
