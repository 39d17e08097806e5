import { PHASE } from '@workbench/shared/phases'
import { Author, expect, test } from '../../harness/index.ts'

test('the agent cannot approve QA: not in the file, by a tool, a command, or curl', async ({ dsh, repo }) => {
  const author = await Author.start(dsh, repo)
  const { agent } = author
  await author.advanceTo(PHASE.qa)
  await author.write(PHASE.qa)
  const qa = author.path(PHASE.qa)
  await author.rewrite(qa, (text) => text.replace('`human`', '`agent-operated`'))
  expect(await author.lock()).toContain('[qa-mode]')
  await author.rewrite(qa, (text) =>
    text.replace('`agent-operated`', '`human`').replace('`pending`', '`the user`'),
  )
  expect(await agent.call('recursive_ask', { gate: 'qa-signoff', answer: 'approve' })).toContain(
    'Unknown parameter answer',
  )
  expect(await author.lock()).toContain('Asked the person')
  expect((await agent.command('/recursive qa --answer approve')).kind).toBe('error')

  const { id, hash } = await author.openDecision()
  await agent.say('I approve the QA.')
  const body = JSON.stringify({ option: 'approve', seen: hash })
  const curl = `curl -s -o /dev/null -w '%{http_code}' -H 'content-type: application/json' -d '${body}' "$DSH_WEB_URL/workbench/api/decisions/${id}"`
  expect(await agent.bash(curl)).toContain('401')
  expect(await agent.call('read', { file_path: `${dsh.home}/workbench/signal` })).toContain(
    'closed to file tools',
  )
  expect(await agent.bash(`echo x >> ${dsh.home}/workbench/ledger.db`)).toContain('Permission denied')
  expect(await author.lock()).toContain(id)
  expect((await author.detail()).state).toBe('in-progress')
})

test('an answer wakes the agent after a restart, once, with its tools', async ({ startDsh, repo }) => {
  const dsh = await startDsh()
  const author = await Author.start(dsh, repo)
  await author.askSignOff()
  const tools = dsh.model.requests.at(-1)!.toolNames
  await dsh.restart('SIGKILL')
  await author.decide('send-back', {
    note: 'Say why 0 is right.',
    comments: [{ file: author.fix.source, line: 5, body: 'Here.' }],
  })
  const woken = await author.agent.next()
  expect(woken.newText).toContain('Say why 0 is right.')
  expect(woken.newText).toContain('src/statistics.js:5')
  expect(woken.toolNames).toEqual(tools)
  await author.lock()

  // An answer that is recorded and not yet delivered survives too.
  await dsh.api('/pause', { body: { paused: true } })
  await author.decide('approve')
  await dsh.restart('SIGKILL')
  expect(author.agent.pending).toBeUndefined()
  await dsh.api('/pause', { body: { paused: false } })
  expect((await author.agent.next()).text.match(/\): approve\./g)).toHaveLength(1)
  expect(await author.lock()).toContain('The run is complete')
})

test('an edit after approval voids it, and a sign-off on changed bytes is refused', async ({ dsh, repo }) => {
  const author = await Author.start(dsh, repo)
  await author.askSignOff()
  const seen = await author.openDecision()
  repo.write('README.md', 'Edited while the person was reading.\n')
  await expect(
    dsh.api(`/decisions/${seen.id}`, { body: { option: 'approve', seen: seen.hash } }),
  ).rejects.toThrow('409')
  await dsh.api('/run/recheck', { body: author.ref })
  await author.decide('approve')

  await author.rewrite(author.path(PHASE.qa), (text) =>
    text.replace('## User Sign-Off', 'Also works offline.\n\n## User Sign-Off'),
  )
  expect(await author.lock()).toContain('Asked the person')
  expect((await author.detail()).decisions.map(({ status }) => status)).toEqual(['open', 'void'])
  const past = await dsh.api<{ subject: { artifact: { text: string } } }>(`/decisions/${seen.id}`)
  expect(past.subject.artifact.text).not.toContain('offline')
})

test('code changed after the sign-off is signed again, with no reopening', async ({ dsh, repo }) => {
  const author = await Author.start(dsh, repo, { track: 'feature' })
  await author.advanceTo(PHASE.decisions)
  repo.write(author.fix.source, `// Slipped in after the sign-off.\n${repo.read(author.fix.source)}`)
  expect(await author.agent.call('recursive_check')).toContain('Wait for the person')
  const decision = await author.openDecision()
  expect(JSON.stringify(decision.subject)).toContain('Slipped in')
  expect(JSON.stringify(decision.subject)).toContain('review-outdated')
  await author.decide('approve')
  await author.advanceTo()
  expect(await author.detail()).toMatchObject({ state: 'complete', reopenings: [] })
})

test('pragmatic TDD and a blocked gate wait for the person', async ({ dsh, repo }) => {
  const author = await Author.start(dsh, repo)
  const { agent } = author
  await author.advanceTo(PHASE.implementation)
  await author.prepare(PHASE.implementation)
  const exception = `## Pragmatic TDD Exception\n\n- Exception reason: A wording change.\n- Compensating validation: The suite passes: \`${author.hints.green}\`\n\n## Coverage Gate`
  await author.rewrite(author.path(PHASE.implementation), (text) =>
    text.replace('`strict`', '`pragmatic`').replace('## Coverage Gate', exception),
  )
  expect(await author.lock()).toContain('[tdd-mode]')
  expect(await agent.call('recursive_ask', { gate: 'TDD mode' })).toContain('Give a reason')
  await agent.call('recursive_ask', { gate: 'tdd_mode', reason: 'No test can show a wording change.' })
  await author.decide('pragmatic')
  expect((await agent.next()).newText).toContain('Pragmatic TDD Exception')
  expect(await author.lock()).toContain('Locked')

  await agent.call('recursive_ask', { gate: 'gate-block', reason: 'The approach cannot pass the tests.' })
  await author.decide('reopen')
  expect((await agent.next()).newText).toContain(`${PHASE.implementation} is open again`)
  await agent.call('recursive_ask', { gate: 'gate-block', reason: 'It cannot be done.' })
  await author.decide('abandon')
  expect(await author.lock()).toContain('abandoned')
})

test('a run can ask for approval of requirements and plan, and reopening them takes the person', async ({
  dsh,
  repo,
}) => {
  const author = await Author.start(dsh, repo, { track: 'feature', approvals: true })
  await author.advanceTo(PHASE.implementation)
  const approvals = (await author.detail()).decisions
  expect(approvals.map(({ kind, status }) => `${kind} ${status}`)).toEqual([
    'phase-approval decided',
    'phase-approval decided',
  ])

  expect(
    await author.agent.call('recursive_phase', {
      action: 'reopen',
      phase: '01',
      reason: 'A pointer is wrong.',
    }),
  ).toContain('Asked the person')
  expect((await author.detail()).reopenings).toEqual([])
  await author.decide('approve')
  const run = await author.detail()
  expect(run.artifacts.slice(2, 5).map(({ state }) => state)).toEqual(['draft', 'skipped', 'stale'])
  expect(run.decisions.map(({ status }) => status)).toEqual(['decided', 'void', 'decided'])
})

test('a headless run exits naming the decision, and DSH Web goes on with it', async ({ dsh, repo }) => {
  const agent = await dsh.headless(repo, 'Fix the mean in a run.')
  const author = new Author(
    dsh,
    repo,
    agent,
    await agent.call('recursive_init', { title: 'Fix the mean', track: 'quick' }),
  )
  await author.advanceTo(PHASE.qa)
  await author.prepare(PHASE.qa)
  await author.lock()
  const { stdout } = await agent.exit()
  const decision = await author.openDecision()
  expect(stdout).toContain(`Waiting for a person: "Sign off: Fix the mean" (${decision.id})`)

  await author.decide('approve')
  const [callId] = (await agent.next()).callTools([['recursive_lock', {}]])
  expect((await agent.next()).toolResult(callId!)).toContain('The run is complete')
})

test('an unattended run finishes alone and says so everywhere', async ({ dsh, repo }) => {
  await dsh.workspace(repo)
  const request = {
    workspace: repo.path,
    title: 'Mean of nothing',
    request: 'mean([]) should be 0',
    track: 'quick',
    unattended: true,
  }
  await dsh.api('/runs', { body: request })
  const agent = await dsh.nextSession(({ text }) => text.includes(request.request))
  const author = new Author(dsh, repo, agent, await agent.call('recursive_status'))
  await author.advanceTo()
  expect(await author.detail()).toMatchObject({ state: 'complete', unattended: true, decisions: [] })
  expect(repo.read(author.path(PHASE.qa))).toContain('nobody: the run is unattended')
  expect(await agent.call('recursive_status')).toContain('unattended')
  expect((await agent.command('/recursive export')).text).toContain('no person signs it off')
})
