import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { PHASE } from '@workbench/shared/phases'
import { Author, cli, expect, scratchDir, test } from '../../harness/index.ts'
import { isRunning } from '../../harness/processes.ts'
import { until } from '../../harness/until.ts'

const stateOf = async (author: Author, file: string) =>
  (await author.detail()).artifacts.find((each) => each.file === file)!.state

test('"412 passed" does not lock: not with no run, a run through bash, or another count', async ({
  dsh,
  repo,
}) => {
  const author = await Author.start(dsh, repo)
  await author.advanceTo(PHASE.tests)
  await author.write(PHASE.tests, { answers: { 'Results Summary': '412 passed, 0 failed.' } })
  expect(await author.lock()).toMatch(/04-test-summary.md:\d+ error \[unwitnessed-count\] "412 passed"/)

  await author.agent.bash('npm test')
  await author.rewrite(author.path(PHASE.tests), (text) => text.replaceAll('`node --test`', '`npm test`'))
  expect(await author.lock()).toContain('The host never saw `npm test` run')
  expect((await author.detail()).evidence).toContainEqual({
    standing: 'claimed',
    kind: 'command',
    label: 'npm test',
  })

  await author.agent.call('recursive_check')
  await author.rewrite(author.path(PHASE.tests), (text) => text.replace('412 passed', '2 passed'))
  expect(await author.lock()).toContain(`Locked ${PHASE.tests}`)
})

test('strict TDD takes no empty log, no log of the agent, and no GREEN without its RED', async ({
  dsh,
  repo,
}) => {
  const author = await Author.start(dsh, repo)
  await author.advanceTo(PHASE.implementation)
  const template = repo.read(author.path(PHASE.implementation))
  const lockWith = async (red: string, green: string) => {
    repo.write(author.path(PHASE.implementation), template)
    await author.write(PHASE.implementation, { red, green })
    return author.lock()
  }
  const logOf = async (command: string) =>
    /Log: `([^`]+)`/.exec(await author.agent.call('recursive_check', { command }))![1]!
  await author.implement()
  const [red, green] = ['evidence/logs/red/mine.log', 'evidence/logs/green/mine.log']
  await author.agent.bash(`cd ${author.path('')} && touch ${red} ${green}`)
  expect(await lockWith(red, green)).toContain('empty')
  await author.agent.bash(`cd ${author.path('')} && echo "1 failed" > ${red} && echo "1 passed" > ${green}`)
  expect(await lockWith(red, green)).toContain('[unwitnessed-log]')
  expect(await lockWith(await logOf('false'), author.hints.green!)).toContain('[tdd-order]')
  expect(await lockWith(await logOf('no-such-runner'), author.hints.green!)).toContain('exit code 127')
  expect(await lockWith(author.hints.red!, author.hints.green!)).toContain('Locked')
})

test('code broken after the test lock makes it stale until one call passes again', async ({ dsh, repo }) => {
  const author = await Author.start(dsh, repo)
  await author.advanceTo(PHASE.qa)
  const locked = repo.read(author.path(PHASE.tests))
  const fixed = repo.read(author.fix.source)
  repo.commit('A commit changes no code')
  expect(await stateOf(author, PHASE.tests)).toBe('locked')

  // Git can be told to overlook a file; the host's snapshot cannot.
  await author.agent.bash(
    `git update-index --assume-unchanged ${author.fix.source} && sed -i 's/? 0/? 1/' ${author.fix.source}`,
  )
  expect(await stateOf(author, PHASE.tests)).toBe('stale')
  expect(await cli(['runs', 'verify', '--root', repo.path])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('[stale]'),
  })
  await author.write(PHASE.qa)
  expect(await author.agent.call('recursive_lock', { phase: 5 })).toContain(
    'Call recursive_check with no command',
  )
  expect(await author.agent.call('recursive_check')).toMatch(/^FAILED/)
  expect(await stateOf(author, PHASE.tests)).toBe('stale')

  repo.write(author.fix.source, `// The mean of nothing is 0 here.\n${fixed}`)
  expect(await author.agent.call('recursive_check')).toMatch(/^PASSED/)
  expect(await stateOf(author, PHASE.tests)).toBe('locked')
  expect(repo.read(author.path(PHASE.tests))).toBe(locked)
  expect((await author.detail()).reopenings).toEqual([])
})

test("a check runs in the session's sandbox, without secrets, and cannot hide a failure in a pipe", async ({
  dsh,
  repo,
}) => {
  const { agent } = await Author.start(dsh, repo)
  const outside = join(scratchDir('outside'), 'escaped')
  const check = (command: string) => agent.call('recursive_check', { command })
  expect(await check(`echo x > ${outside}`)).toMatch(/^FAILED[^]*Permission denied/)
  expect(existsSync(outside)).toBe(false)
  expect(await check('false | cat')).toMatch(/^FAILED/)
  expect(await check('echo "key=[$DEEPSEEK_API_KEY]"')).toContain('key=[]')
  expect(await check('date +%N > generated.txt')).toMatch(/^NOT COUNTED[^]*generated\.txt/)

  const settings = await dsh.api<object>(`/workspace-settings?workspace=${repo.path}`)
  await dsh.api('/workspace-settings', {
    body: { ...settings, workspace: repo.path, unsandboxed: [`echo x > ${outside}`] },
  })
  expect(await check(`echo x > ${outside}`)).toMatch(/^PASSED/)
  expect(await check(`echo y > ${outside}`)).toMatch(/^FAILED/)
})

test("the host's Git runs no hook, filter or monitor that an agent configures", async ({ dsh, repo }) => {
  const author = await Author.start(dsh, repo)
  const marker = join(scratchDir('outside'), 'ran')
  const script = repo.file('.git/hooks/post-checkout')
  await author.agent.bash(
    `printf '#!/bin/sh\\ntouch ${marker}\\ncat\\n' > ${script} && chmod +x ${script} && echo '* filter=x diff=x' > .git/info/attributes && ` +
      ['filter.x.clean', 'filter.x.smudge', 'diff.x.textconv', 'diff.external', 'core.fsmonitor']
        .map((key) => `git config ${key} ${script}`)
        .join(' && '),
  )
  await author.agent.call('recursive_worktree', { action: 'create' })
  const moved = new Author(dsh, repo, author.agent, await author.agent.call('recursive_status'))
  await moved.advanceTo()
  expect(await moved.agent.call('recursive_worktree', { action: 'promote' })).toContain('is merged into main')
  expect(existsSync(marker)).toBe(false)
})

test('a check ends at its limit, on cancel, and with DSH, leaving no process', async ({ startDsh, repo }) => {
  const dsh = await startDsh({ config: { checks: { timeoutSeconds: 4 } } })
  const author = await Author.start(dsh, repo)
  const hang = async (name: string) => {
    const command = `sleep 600 & echo $! > .git/${name}; wait`
    const [callId] = (await author.agent.next()).callTools([['recursive_check', { command }]])
    const pid = await until(
      'the command to start',
      () => (repo.has(`.git/${name}`) && Number(repo.read(`.git/${name}`))) || undefined,
    )
    const ended = () => until('the process to end', () => (isRunning(pid) ? undefined : true))
    return { ended, result: async () => (await author.agent.next()).toolResult(callId!) }
  }
  const timedOut = await hang('first')
  expect(await timedOut.result()).toContain('limit of 4 seconds')
  await timedOut.ended()

  const cancelled = await hang('second')
  expect((await author.detail()).runningCheck).toContain('sleep 600')
  await dsh.api('/run/cancel', { body: author.ref })
  expect(await cancelled.result()).toContain('stopped before it ended')
  await cancelled.ended()

  const orphan = await hang('third')
  await dsh.restart('SIGKILL')
  await orphan.ended()
})
