import { readdirSync, rmSync, symlinkSync } from 'node:fs'
import type { Page } from '@workbench/shared/page'
import { PHASE } from '@workbench/shared/phases'
import type { GuardEvent, RunSummary, WorkspaceSettings } from '@workbench/shared/runs'
import { withLock } from '../../../apps/server-plugin/src/core/runs/format/lock-fields.ts'
import { Author, cli, expect, Repo, scratchDir, test } from '../../harness/index.ts'

/** Writes a file in a way that the guard cannot read from the command. */
const sneak = (path: string, text: string) =>
  `echo ${Buffer.from(text).toString('base64')} | base64 -d > "$(echo ${Buffer.from(path).toString('base64')} | base64 -d)"`

test('the guard denies writes to locked artifacts and receipts, naming rule and receipt', async ({
  dsh,
  repo,
}) => {
  const author = await Author.start(dsh, repo)
  const { agent } = author
  await author.advanceTo(PHASE.implementation)
  const locked = author.path(PHASE.requirements)
  const before = repo.read(locked)
  symlinkSync(repo.file(locked), repo.file('alias.md'))
  const named = /guard rule "locked-artifact".*receipt .*locks\/00-requirements\.receipt\.json/

  expect(await author.rewrite(locked, (text) => `${text}more`)).toMatch(named)
  expect(
    await agent.call('edit', { file_path: repo.file(locked), old_string: 'R1', new_string: 'R2' }),
  ).toMatch(named)
  expect(await author.rewrite('alias.md', () => '')).toMatch(named)
  for (const command of [
    `echo x >> ${locked}`,
    `cd ${author.path('')} && sed -i s/a/b/ 00-req*.md`,
    'rm -rf .recursive',
  ]) {
    expect(await agent.bash(command)).toMatch(named)
  }
  expect(await author.rewrite(author.path('locks/04-test-summary.receipt.json'), () => '{}')).toContain(
    '"host-record"',
  )
  expect(await author.rewrite(author.path(PHASE.qa), () => 'Status: `DRAFT`')).toContain('"phase-order"')
  expect(
    await author.rewrite(author.path(PHASE.implementation), (text) => text.replace('DRAFT', 'LOCKED')),
  ).toContain('"self-lock"')
  expect(await agent.bash(`cat ${locked} > copy.md && grep -c R1 ${locked}`)).not.toContain('guard rule')
  expect(
    await agent.call('recursive_preview', { probeTool: 'bash', probeArguments: { command: `rm ${locked}` } }),
  ).toContain('would deny')
  expect(await agent.call('recursive_preview')).toMatch(/would refuse[^]*\[placeholder\]/)

  expect(repo.read(locked)).toBe(before)
  const events = await dsh.api<Page<GuardEvent>>(`/run/guard-events?${new URLSearchParams(author.ref)}`)
  expect(events.total).toBe(9)
})

test('a locked file edited and its hash recomputed is found, blocks locks, and is restored with the change kept', async ({
  dsh,
  repo,
}) => {
  const author = await Author.start(dsh, repo)
  await author.advanceTo(PHASE.implementation)
  await author.prepare(PHASE.implementation)
  const path = author.path(PHASE.requirements)
  const original = repo.read(path)
  const forged = withLock(original.replace('gives 0', 'gives anything'), '2030-01-01T00:00:00Z').text

  await author.agent.bash(sneak(path, forged))
  expect((await author.agent.next()).newText).toContain('Guard rule "tamper"')
  expect(await author.lock()).toContain('has been tampered with')
  expect(await cli(['runs', 'verify', '--root', repo.path])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('[receipt-mismatch]'),
  })
  // A commit does not make it Git's doing.
  await author.agent.bash('git add -A && git commit -qm "Hide it"')
  expect((await author.detail()).state).toBe('broken')

  await author.decide('restore')
  expect(repo.read(path)).toBe(original)
  const kept = author.path('evidence/other/changed')
  expect(readdirSync(repo.file(kept)).map((name) => repo.read(`${kept}/${name}`))).toEqual([forged])
  expect(await author.lock()).toContain('Locked')
})

test('deleted phases, a garbage receipt and a draft that locks itself are all tampering', async ({
  dsh,
  repo,
}) => {
  const author = await Author.start(dsh, repo)
  await author.advanceTo(PHASE.tests)
  await author.write(PHASE.tests)
  const draft = repo.read(author.path(PHASE.tests))
  rmSync(repo.file(author.path(PHASE.implementation)))
  rmSync(repo.file(author.path('locks/03-implementation-summary.receipt.json')))
  repo.write(author.path('locks/00-worktree.receipt.json'), 'garbage')
  repo.write(author.path(PHASE.tests), withLock(draft, '2030-01-01T00:00:00Z').text)
  repo.write(
    author.path('locks/run.json'),
    repo.read(author.path('locks/run.json')).replace('"unattended": false', '"unattended": true'),
  )

  await author.agent.bash('true')
  const { subject } = await author.openDecision()
  expect((subject as { changes: { files: unknown[] } }).changes.files).toHaveLength(5)
  await author.decide('restore')
  expect(repo.read(author.path(PHASE.tests))).toBe(draft)
  expect(await author.detail()).toMatchObject({ state: 'in-progress', unattended: false, phase: PHASE.tests })
})

test('the person can keep a hand edit, which reopens its phase', async ({ dsh, repo }) => {
  const author = await Author.start(dsh, repo)
  await author.advanceTo(PHASE.tests)
  const path = author.path(PHASE.requirements)
  repo.write(path, repo.read(path).replace('gives 0', 'gives zero'))
  await author.decide('keep')
  expect(repo.read(path)).toMatch(/Status: `DRAFT`[^]*gives zero/)
  expect((await author.detail()).artifacts.slice(0, 2).map(({ state }) => state)).toEqual(['draft', 'stale'])
})

test('CRLF, a BOM, a stash, a branch switch and a pull are not tampering', async ({ dsh, repo }) => {
  repo.git('switch', '--create', 'work')
  const author = await Author.start(dsh, repo)
  await author.advanceTo(PHASE.implementation)
  const board = async () => (await dsh.api<Page<RunSummary>>(`/runs?workspace=${repo.path}`)).items
  for (const path of [PHASE.requirements, 'locks/00-requirements.receipt.json'].map((file) =>
    author.path(file),
  )) {
    repo.write(path, `\uFEFF${repo.read(path).replaceAll('\n', '\r\n')}`)
  }
  await author.agent.bash('git stash --include-untracked')
  expect(await board()).toEqual([])
  await author.agent.bash('git stash pop')
  repo.commit('Begin the run')
  await author.agent.bash('git switch main')
  expect(await board()).toEqual([])
  await author.agent.bash('git switch work')
  expect(await board()).toMatchObject([{ state: 'in-progress' }])

  // Another clone reopens a phase and goes on; this one pulls that.
  const other = new Repo()
  other.git('fetch', repo.path, 'work')
  other.git('reset', '--hard', 'FETCH_HEAD')
  const agent = await dsh.session(other)
  await agent.say('Go on with the run.')
  const theirs = new Author(dsh, other, agent, await agent.call('recursive_status'))
  await agent.call('recursive_phase', { action: 'reopen', phase: 'requirements', reason: 'Wording.' })
  await theirs.rewrite(theirs.path(PHASE.requirements), (text) => text.replace('gives 0', 'gives zero'))
  expect(await theirs.lock()).toContain('Locked')
  other.commit('Reword the requirement')
  await author.agent.bash(`git pull --ff-only ${other.path} main`)
  expect(repo.read(author.path(PHASE.requirements))).toContain('gives zero')

  await author.agent.call('recursive_phase')
  await author.advanceTo()
  expect((await author.detail()).decisions.map(({ kind }) => kind)).toEqual(['qa-signoff'])
  expect(JSON.stringify(await author.agent.history())).not.toContain('tamper')
})

test('each rule can be loosened by the person, and by the policy file only through a decision', async ({
  dsh,
  repo,
}) => {
  const author = await Author.start(dsh, repo)
  const { agent } = author
  await author.advanceTo(PHASE.implementation)
  const policy = '.recursive/config/recursive-permissions.json'
  const early = (text: string) => author.rewrite(author.path(PHASE.qa), () => text)
  const question = async () =>
    (await dsh.api<Page<{ id: string }>>(`/decisions?scope=workspace:${repo.path}`)).items[0]

  repo.write(
    policy,
    '\uFEFF// No shell here.\r\n{"rules": [{"pattern": "ba*", "verdict": "Deny", "reason": "不用 shell"},]}',
  )
  expect(await agent.bash('true')).toContain('不用 shell')
  expect(await question()).toBeUndefined()
  await author.rewrite(policy, () => '{"modes": {"preStep": "advisory"}')
  expect(await agent.call('recursive_status')).toContain('is not valid (CloseBraceExpected on line 1)')
  await author.rewrite(policy, () => '{"modes": {"preStep": "advisory"}}')
  expect(await agent.bash('true')).toContain('says deny')
  expect(await early('too early')).toContain('Denied')

  const { id } = (await question())!
  const { hash } = await dsh.api<{ hash: string }>(`/decisions/${id}`)
  await dsh.api(`/decisions/${id}`, { body: { option: 'approve', seen: hash } })
  await early('too early')
  expect((await agent.next()).newText).toContain('Warning from guard rule "phase-order"')

  const settings = await dsh.api<WorkspaceSettings>(`/workspace-settings?workspace=${repo.path}`)
  await dsh.api('/workspace-settings', {
    body: { ...settings, workspace: repo.path, guard: { ...settings.guard, 'shell-write': 'off' } },
  })
  expect(await agent.bash(`echo x >> ${author.path(PHASE.requirements)}`)).not.toContain('Denied')
  expect((await agent.next()).newText).toContain('Guard rule "tamper"')
})

test('the host follows no link out of the workspace', async ({ dsh, repo }) => {
  const author = await Author.start(dsh, repo)
  const outside = scratchDir('outside')
  await author.agent.bash(
    `ln -s ${outside} ${author.path('evidence')} && ln -s ${outside} ${author.path('scratch')} && ln -s /etc/hostname ${author.path('peek.md')}`,
  )
  expect(await author.agent.call('recursive_check', { command: 'true' })).toContain('leads outside')
  expect(await author.agent.call('recursive_scratch', { action: 'write', content: 'x' })).toContain(
    'leads outside',
  )
  expect(readdirSync(outside)).toEqual([])
  for (const file of ['peek.md', '../../../README.md']) {
    await expect(dsh.api(`/run/file?${new URLSearchParams({ ...author.ref, file })}`)).rejects.toThrow('403')
  }
})
