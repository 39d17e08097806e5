import { expect } from '@playwright/test'
import { PHASE } from '@workbench/shared/phases'
import { Author, MEAN_FIX, type RunOptions } from '../author.ts'
import type { Dsh } from '../dsh.ts'
import { Repo } from '../repo.ts'
import { fileName, PICTURE, type Text } from './part.ts'

export interface FilledRuns {
  /** A feature run with two rounds of review. It has trained the repository's memory. */
  complete: Author
  /** A quick run that was sent back once and waits for its sign-off. */
  waiting: Author
  /** One run for each other kind of decision, the last of them tampered with. */
  others: Author[]
}

type Start = (repo: Repo, title: string, options?: RunOptions) => Promise<Author>

function reportOf(verdict: string, text: Text): object {
  const finding = {
    title: text('Nothing says why 0 is right'),
    detail: text('A caller may expect an error.'),
  }
  return {
    verdict,
    summary: text('The change is small.'),
    findings: [
      { ...finding, severity: 'major', file: MEAN_FIX.source, line: 5 },
      { severity: 'minor', title: text('The guide is out of date'), file: text('guide.md') },
    ],
  }
}

async function completeRun(dsh: Dsh, text: Text, start: Start): Promise<Author> {
  const author = await start(new Repo(), 'Handle an empty list', { track: 'feature' })
  await author.advanceTo(PHASE.review)
  await author.review(reportOf('REVISE', text), { note: text('Look at the empty case.') })
  await author.advanceTo()
  await author.agent.reply(text('The run is complete.'))
  const item = { title: text('Guard empty lists'), content: text('A reducer needs a case for no samples.') }
  const extraction = await dsh.model.next(
    'the training call',
    (request) => !request.sessionId && request.text.includes(author.id),
  )
  extraction.reply(JSON.stringify({ items: [{ ...item, outcome: 'worked', applies_to: [MEAN_FIX.source] }] }))
  return author
}

async function waitingRun(dsh: Dsh, text: Text, start: Start): Promise<Author> {
  const author = await start(new Repo(), MEAN_FIX.title)
  const { agent, repo } = author
  await author.advanceTo(PHASE.qa)
  await author.rewrite(author.path(PHASE.requirements), () => text('A write that the guard denies'))
  await agent.call('recursive_check', { command: `echo '${text('checked').replaceAll("'", `'\\''`)}'` })
  repo.write(author.path(`evidence/screenshots/${fileName(text('result'))}.jpg`), PICTURE)
  await author.askSignOff()
  const comments = [{ file: MEAN_FIX.source, line: 5, body: text('Return early instead.') }]
  await author.decide('send-back', { note: text('Say why 0 is right.'), comments })
  expect(await author.lock()).toContain('Asked the person')
  await dsh.api('/run/comments', { body: { ...author.ref, comments } })
  await agent.reply(text('I have read the comment.'))
  return author
}

async function runsThatAsk(text: Text, start: Start): Promise<Author[]> {
  const repo = new Repo()
  const tdd = await start(repo, 'Rename a constant')
  await tdd.agent.call('recursive_ask', { gate: 'tdd-mode', reason: text('No behaviour changes.') })

  const blocked = await start(repo, 'Read numbers from a file')
  await blocked.agent.call('recursive_ask', { gate: 'gate-block', reason: text('The format is unknown.') })

  const approval = await start(repo, 'Add a median', { track: 'feature', approvals: true })
  await approval.prepare(PHASE.requirements)
  await approval.lock()

  const stuck = await start(repo, 'Round every result')
  await stuck.write(PHASE.requirements)
  await stuck.review(reportOf('REJECT', text))

  const tampered = await start(repo, 'Add a mode')
  await tampered.prepare(PHASE.requirements)
  await tampered.lock()
  const locked = tampered.path(PHASE.requirements)
  repo.write(locked, `${repo.read(locked)}\n${text('Added after the lock.')}\n`)
  const rules = [{ pattern: 'web_*', verdict: 'ask', reason: text('No browsing') }]
  const policy = JSON.stringify({ rules, modes: { preStep: 'advisory' } }, null, 2)
  repo.write('.recursive/config/recursive-permissions.json', policy)
  await tampered.agent.bash('true')
  await tampered.agent.reply(text('I will wait.'))
  return [tdd, blocked, approval, stuck, tampered]
}

async function auditsThatAsk(text: Text, start: Start): Promise<Author[]> {
  const repo = new Repo()
  const reopening = await start(repo, 'Audit the sums', { track: 'audit', approvals: true })
  await reopening.advanceTo(PHASE.asIs)
  await reopening.agent.call('recursive_phase', {
    action: 'reopen',
    phase: '00',
    reason: text('R1 is wrong.'),
  })

  const skipping = await start(repo, 'Audit the mean', { track: 'audit' })
  await skipping.advanceTo(PHASE.review)
  repo.write(`src/${fileName(text('extra'))}.js`, `// ${text('An extra line')}\n`)
  await skipping.agent.call('recursive_phase', { action: 'skip', reason: text('It is one line.') })
  return [reopening, skipping]
}

export async function fillRuns(dsh: Dsh, text: Text): Promise<FilledRuns> {
  const start: Start = async (repo, title, options) => {
    const fix = {
      ...MEAN_FIX,
      title: text(title),
      requirement: text(MEAN_FIX.requirement),
      test: `${MEAN_FIX.test}console.log(${JSON.stringify(text('A line that the test prints'))})\n`,
    }
    const author = await Author.start(dsh, repo, { ...options, fix })
    author.hints.answers = { 'QA Scenarios and Results': text('Call `mean([])`. Expected: 0. Seen: 0.') }
    return author
  }
  const [complete, waiting, audits, asking] = await Promise.all([
    completeRun(dsh, text, start),
    waitingRun(dsh, text, start),
    auditsThatAsk(text, start),
    runsThatAsk(text, start),
  ])
  return { complete, waiting, others: [...audits, ...asking] }
}
