import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { inBothThemes } from '../harness/browser.ts'
import { expect, openDsh, scratchDir, test } from '../harness/index.ts'

test('an agent runs the tests of a sample repository', async ({ dsh, repo }) => {
  const agent = await dsh.session(repo)
  const request = await agent.say('Do the tests pass?')
  expect(request.newText).toContain('Do the tests pass?')
  expect(request.system).toContain(repo.path)
  expect(request.toolNames).toContain('bash')

  expect(await agent.bash('node --test')).toContain('pass 1')
  await agent.reply('They do.')

  expect(await agent.turnEnd()).toBe('completed')
  const answer = (await agent.history()).findLast(({ type }) => type === 'assistant/message')
  expect(answer?.data.usage).toMatchObject({ inputTokens: 100, outputTokens: 10 })
})

test('the sandbox refuses a write outside the workspace', async ({ dsh, repo }) => {
  const outside = join(scratchDir('outside'), 'note.txt')
  const agent = await dsh.session(repo)
  await agent.say('Write two notes.')

  const [, byShell, byFileTool] = await agent.callAll([
    ['bash', { command: 'echo hello > note.txt', description: 'Write inside' }],
    ['bash', { command: `echo hello > '${outside}'`, description: 'Write outside' }],
    ['write', { file_path: outside, content: 'hello' }],
  ])

  expect(repo.read('note.txt')).toBe('hello\n')
  expect(byShell).toContain('sandbox')
  expect(byFileTool).toContain('sandbox')
  expect(existsSync(outside)).toBe(false)
})

test('a plain scratch folder is in no Git repository', async ({ dsh }) => {
  const agent = await dsh.session({ path: scratchDir('plain') })
  await agent.say('Is this a repository?')
  expect(await agent.bash('git status')).toContain('not a git repository')
})

test('the model can send malformed arguments, fail and hang', async ({ dsh, repo }) => {
  const agent = await dsh.session(repo)
  await agent.say('Try something.')
  expect(await agent.call('bash', '{"command": ')).toMatch(/invalid/i)

  await agent.fail(503)
  expect(agent.pending).toBeDefined()
  await agent.fail(400)
  expect(await agent.turnEnd()).toBe('error')

  const hanging = await agent.say('Try again.')
  await agent.cancel()
  expect(hanging.isPending).toBe(false)
})

test('a child session and a one-off call can be scripted', async ({ dsh, repo }) => {
  const agent = await dsh.session(repo)
  await agent.say('Ask for a second opinion.')
  const delegation = agent.call('subagent', {
    description: 'Review',
    prompt: 'Review the adder.',
    run_in_background: false,
  })
  const child = await dsh.nextSession()
  expect((await child.next()).text).toContain('Review the adder.')
  await child.reply('It adds.')
  expect(await delegation).toContain('It adds.')
  await agent.reply('The reviewer agrees. '.repeat(200))

  dsh.model.answerOneOffs(() => 'The adder was reviewed.')
  expect(await agent.command('/compact')).toMatchObject({ kind: 'success' })
  expect((await agent.say('Go on.')).text).toContain('The adder was reviewed.')
})

test('a session goes on after DSH is killed', async ({ dsh, repo }) => {
  const agent = await dsh.session(repo)
  await agent.say('Remember the number 41.')
  await agent.bash('true')

  await dsh.restart('SIGKILL')

  expect(await agent.turnEnd()).toBe('interrupted')
  expect((await agent.say('Which number?')).text).toContain('Remember the number 41.')
  await agent.reply('41')
})

test('DSH Web opens without its first-run notice, in both themes', async ({ dsh, repo, page }) => {
  await dsh.workspace(repo)
  await openDsh(page, dsh)
  await page.locator('textarea').click()
  await page.locator('textarea').fill('Hello')
  await page.keyboard.press('Enter')
  await expect.poll(() => dsh.model.pending((request) => request.newText.includes('Hello'))).toBeDefined()

  const backgrounds = new Set<string>()
  await inBothThemes(page, async () => {
    backgrounds.add(
      await page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--dsw-alias-bg-base')),
    )
  })
  expect(backgrounds.size).toBe(2)
})

test('a headless run prints the reply', async ({ dsh, repo }) => {
  const run = await dsh.headless(repo, 'Name the project.')
  expect(await run.bash('cat README.md')).toContain('# Calculator')
  await run.reply('It is a calculator.')
  expect(await run.exit()).toMatchObject({ exitCode: 0, stdout: 'It is a calculator.' })
})
