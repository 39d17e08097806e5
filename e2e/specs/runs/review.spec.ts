import type { Diff } from '@workbench/shared/evidence'
import type { Page } from '@workbench/shared/page'
import { PHASE } from '@workbench/shared/phases'
import { Author, type Dsh, expect, type Repo, test } from '../../harness/index.ts'

const REVISE = {
  verdict: 'REVISE',
  summary: 'Nearly.',
  findings: [{ severity: 'major', title: 'Nothing says why 0 is right', file: 'src/statistics.js', line: 5 }],
}

async function atReview(dsh: Dsh, repo: Repo): Promise<Author> {
  const author = await Author.start(dsh, repo, { track: 'feature' })
  await author.advanceTo(PHASE.review)
  return author
}

const recordsIn = (result: string) => [...result.matchAll(/`([^`]+-action\.md)`/g)].map((match) => match[1]!)
const roundsOf = async (author: Author) => (await author.detail()).reviews[0]!.rounds

async function approveConfig(dsh: Dsh, repo: Repo): Promise<void> {
  const { id } = (await dsh.api<Page<{ id: string }>>(`/decisions?scope=workspace:${repo.path}`)).items[0]!
  const { hash } = await dsh.api<{ hash: string }>(`/decisions/${id}`)
  await dsh.api(`/decisions/${id}`, { body: { option: 'approve', seen: hash } })
}

test('REVISE, repair, restart, then APPROVE from the same child', async ({ startDsh, repo }) => {
  const dsh = await startDsh({ config: { review: { model: 'deepseek-v4-pro' } } })
  const author = await atReview(dsh, repo)
  const template = repo.read(author.path(PHASE.review))
  expect(await author.review(REVISE)).toMatch(
    /round 1 \(native reviewer, deepseek-v4-pro\): REVISE[^]*src\/statistics.js:5/,
  )
  const brief = dsh.model.requests.find(({ sessionId }) => sessionId === author.reviewer!.id)!
  expect(brief.model).toBe('deepseek-v4-pro')
  expect(brief.text).toContain(`+  ${author.fix.to}`)
  expect(brief.text).toContain('`node --test` passed on this code')
  expect(brief.text).not.toContain('Use a run.')
  await author.write(PHASE.review)
  expect(await author.lock()).toContain('[review-open]')
  await author.rewrite(author.fix.source, (text) => `// A report shows 0 for an empty week.\n${text}`)
  await author.agent.reply('Repaired.')

  await dsh.restart('SIGKILL')
  await author.agent.say('Go on.')
  const result = author.agent.call('recursive_review', { note: 'Added the reason.' })
  const again = await author.reviewer!.next()
  expect(again.model).toBe('deepseek-v4-pro')
  expect(again.text).toContain('round 1')
  expect(again.newText).toContain('+// A report shows 0 for an empty week.')
  expect(await author.reviewer!.bash('touch written')).toMatch(/denied|Read-only/i)
  await author.reviewer!.call('review_verdict', { verdict: 'approve' })
  repo.write(author.path(PHASE.review), template)
  await author.write(PHASE.review, { reviewRecords: recordsIn(await result) })

  // The approval is for the code that was reviewed.
  repo.write('src/extra.js', '// unreviewed\n')
  expect(await author.lock()).toContain('changed since the approval')
  await author.agent.bash('rm src/extra.js')
  expect(await author.lock()).toContain(`Locked ${PHASE.review}`)

  const run = await author.detail()
  expect((await roundsOf(author)).map(({ sessionId, verdict }) => [sessionId, verdict])).toEqual([
    [author.reviewer!.id, 'REVISE'],
    [author.reviewer!.id, 'APPROVE'],
  ])
  expect(run.receipts[PHASE.review]!.witness!.review).toMatchObject({ tier: 'native', rounds: 2 })
  const query = new URLSearchParams({ ...author.ref, phase: PHASE.review, role: 'code-reviewer', round: '2' })
  expect((await dsh.api<Diff>(`/run/round-changes?${query}`)).files).toMatchObject([
    { path: author.fix.source, added: 1 },
  ])
  expect(repo.read(author.path('subagents/settlements.jsonl')).trim().split('\n')).toHaveLength(2)
})

test('a reviewer that writes, talks nonsense or never ends approves nothing, and the person settles it', async ({
  startDsh,
  repo,
}) => {
  const dsh = await startDsh({ config: { review: { timeoutSeconds: 6 } } })
  const author = await atReview(dsh, repo)
  let result = author.agent.call('recursive_review')
  const reviewer = await dsh.nextSession()
  expect(
    (await reviewer.next()).toolNames.filter((name) => /write|edit|recursive|subagent/.test(name)),
  ).toEqual([])
  const [write, shell, verdict] = await reviewer.callAll([
    ['write', { file_path: 'written', content: 'x' }],
    ['bash', { command: 'touch written', description: 'Write' }],
    ['review_verdict', { verdict: 'LGTM' }],
  ])
  expect([write, shell]).toEqual([
    expect.stringMatching(/unknown tool/i),
    expect.stringMatching(/denied|Read-only/i),
  ])
  expect(verdict).toContain('"APPROVE"|"REVISE"|"REJECT"')
  expect(repo.has('written')).toBe(false)
  await reviewer.reply('{"verdict": "APPROVE"} Looks great!')
  expect(await result).toContain('ran-and-failed: it ended its turn with no verdict')

  result = author.agent.call('recursive_review', { verdict: 'APPROVE' })
  await reviewer.next()
  expect(await result).toContain('no verdict within 6 seconds')

  result = author.agent.call('recursive_review')
  await reviewer.fail(400)
  expect(await result).toMatch(/its model call failed[^]*has not approved after 3 rounds. Asked the person/)
  expect((await roundsOf(author)).map((round) => round.verdict)).toEqual([null, null, null])

  await author.decide('more-rounds')
  author.reviewer = reviewer
  const rejection = await author.review({ verdict: 'REJECT', summary: 'Throw instead.' })
  expect(rejection).toContain('rejected the work. Asked the person')
  await author.decide('overrule', { note: 'Callers want 0.' })
  await author.write(PHASE.review, { reviewRecords: [(await roundsOf(author)).at(-1)!.actionRecord!] })
  expect(await author.lock()).toContain('Locked')
  expect((await author.detail()).receipts[PHASE.review]!.witness).toMatchObject({
    review: null,
    decisions: [{ option: 'overrule' }],
  })
})

test('a round that DSH dies in is settled as failed, and the child goes on', async ({ startDsh, repo }) => {
  const dsh = await startDsh()
  const author = await Author.start(dsh, repo)
  await author.write(PHASE.requirements)
  ;(await author.agent.next()).callTools([['recursive_review', {}]])
  author.reviewer = await dsh.nextSession()
  await dsh.restart('SIGKILL')
  expect(await roundsOf(author)).toMatchObject([
    { failure: { stage: 'ran-and-failed', reason: 'DSH stopped while it was reviewing' } },
  ])
  await author.agent.say('Go on.')
  expect(await author.review()).toContain('analyst, round 2 (native reviewer')
})

test('an audited phase cannot claim a review that it did not have, and owes its verification of one that it did', async ({
  dsh,
  repo,
}) => {
  const author = await Author.start(dsh, repo, { track: 'feature' })
  await author.advanceTo(PHASE.plan)
  const path = author.path(PHASE.plan)
  const template = repo.read(path)
  await author.write(PHASE.plan, { reviewRecords: ['subagents/20270101T000000Z-mine-action.md'] })
  expect(await author.lock()).toMatch(/\[audit-mode\][^]*\[unwitnessed-record\]/)

  repo.write(path, template)
  await author.write(PHASE.plan)
  const reviewRecords = recordsIn(await author.review())
  expect(await author.lock()).toContain('[verification-owed]')
  repo.write(path, template)
  await author.write(PHASE.plan, { reviewRecords, answers: { 'Testing Strategy': 'None at all.' } })
  expect(await author.lock()).toContain('changed since the approval')
  repo.write(path, template)
  await author.write(PHASE.plan, { reviewRecords })
  expect(await author.lock()).toContain('Locked')
})

test('the tiers fall through in order, say why, and a self-audit never looks independent', async ({
  startDsh,
  repo,
}) => {
  const dsh = await startDsh({ config: { review: { native: false, maxRounds: 9 } } })
  const author = await atReview(dsh, repo)
  const review = (args = {}) => author.agent.call('recursive_review', args)
  const answer = (verdict: string) => (text: string) =>
    `Fine. {"round": "${/"round": "([^"]+)"/.exec(text)![1]}", "verdict": "${verdict}"}`
  dsh.model.answerOneOffs(({ text }) => answer('REVISE')(text))
  const route = (command: string[]) =>
    repo.write(
      '.recursive/config/recursive-router.json',
      JSON.stringify({
        role_routes: {
          'code-reviewer': { mode: 'external-cli', cli: 'mine', model: 'm', fallback: 'self-audit' },
        },
        custom_clis: [{ id: 'mine', command, invoke_template: ['{model}', '{prompt_file}'] }],
      }),
    )
  const script = `const fs = require('fs'); const brief = fs.readFileSync(process.argv[2], 'utf8'); let wrote = true
    try { fs.writeFileSync('written', '') } catch { wrote = false }
    console.log(brief, JSON.stringify({ round: /"round": "([^"]+)"/.exec(brief)[1], verdict: 'REVISE', summary: 'wrote: ' + wrote }))`

  // The agent can write the router file, so it counts only once the person has approved it.
  route([process.execPath, '-e', script])
  expect(await review()).toMatch(
    /local-controller reviewer\): REVISE\n {2}Not native: review.native is off.*\n {2}Not external-cli: the person has not approved/,
  )
  await approveConfig(dsh, repo)
  expect(await review()).toMatch(/external-cli reviewer, mine m\): REVISE[^]*wrote: false/)

  route(['no-such-reviewer'])
  await review()
  await approveConfig(dsh, repo)
  expect(await review()).toMatch(
    /never-started: no other reviewer could start[^]*Not external-cli: no-such-reviewer could not be started[^]*Not local-controller/,
  )
  expect(await review({ verdict: 'approve', findings: [] })).toContain(
    'SELF-AUDIT, not independent): APPROVE',
  )
  const template = repo.read(author.path(PHASE.review))
  await author.write(PHASE.review, { reviewRecords: [(await roundsOf(author)).at(-1)!.actionRecord!] })
  expect(await author.lock()).toContain('The approval was a self-audit')
  repo.write(author.path(PHASE.review), template)
  await author.write(PHASE.review)
  expect(await author.lock()).toContain('Locked')

  const run = await author.detail()
  expect(run.reviewTier).toBe('self-audit')
  expect(run.receipts[PHASE.review]!.witness!.review!.passedOver.map(({ tier }) => tier)).toEqual([
    'native',
    'external-cli',
    'local-controller',
  ])
  expect((await author.agent.command('/recursive export')).text).toContain('**the author (self-audit)**')
})

test('a reviewer that repeats itself uses up its rounds', async ({ dsh, repo }) => {
  const author = await Author.start(dsh, repo)
  await author.write(PHASE.requirements)
  await author.review(REVISE)
  await author.review(REVISE)
  expect(await author.review(REVISE)).toContain('has not approved after 3 rounds')
})

test('an audit team works side by side, and a finding that two make is listed once', async ({
  dsh,
  repo,
}) => {
  const author = await atReview(dsh, repo)
  const result = author.agent.call('recursive_audit_team', { roles: 'code-reviewer, tester' })
  const as = (role: string) => dsh.nextSession(({ text }) => text.includes(`You are the ${role}`))
  const [coder, tester] = [await as('code-reviewer'), await as('tester')]
  await coder.call('review_verdict', REVISE)
  await tester.call('review_verdict', {
    verdict: 'revise',
    findings: [
      { severity: 'nit', title: 'nothing says why it is 0', file: `${repo.path}/src/statistics.js:6` },
      { severity: 'High', title: 'A list of one is untested', file: 'src/statistics.js', line: '5' },
    ],
  })
  expect((await result).match(/^- \[.*/gm)).toEqual([
    '- [blocker] src/statistics.js:5 A list of one is untested (tester)',
    '- [major] src/statistics.js:5 Nothing says why 0 is right (code-reviewer, tester)',
  ])
})
