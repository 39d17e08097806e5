import { readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { Author, type Dsh, expect, Repo, test } from '../../harness/index.ts'
import { isRunning } from '../../harness/processes.ts'
import { Shop } from '../../harness/team.ts'
import { until } from '../../harness/until.ts'
import { Lab, SIZE } from '../research/lab.ts'
import { standIn } from './stand-ins/row.ts'

test.skip(process.platform !== 'linux', 'Open files and watchers are read from /proc.')

/** Reads an entry for each of DSH's open descriptors. One may close meanwhile. */
function descriptors(dsh: Dsh, folder: string, read: (path: string) => string): string[] {
  return readdirSync(`/proc/${dsh.pid}/${folder}`).flatMap((fd) => {
    try {
      return read(`/proc/${dsh.pid}/${folder}/${fd}`)
    } catch {
      return []
    }
  })
}

const openData = (dsh: Dsh) =>
  descriptors(dsh, 'fd', readlinkSync).filter((path) => path.startsWith(join(dsh.home, 'workbench')))

const watches = (dsh: Dsh, path: string) =>
  descriptors(dsh, 'fdinfo', (info) => readFileSync(info, 'utf8')).some((info) =>
    info.includes(` ino:${statSync(path).ino.toString(16)} `),
  )

const answers = (dsh: Dsh) => dsh.api('/status').then(Boolean, () => false)

test('disabling takes all of the plugin away, and enabling and reloading bring it back', async ({
  startDsh,
  repo,
}) => {
  const dsh = await startDsh()
  const author = await Author.start(dsh, repo)
  const { agent } = author
  await author.detail()
  const stream = await dsh.fetch('/api/events', { token: await dsh.token() })
  const watched = () =>
    [join(dsh.home, 'workbench', 'signal'), repo.file(author.path(''))].map((path) => watches(dsh, path))
  const before = await agent.next()
  const ours = before.toolNames.filter((name) => name.startsWith('recursive_'))
  before.callTools([['recursive_check', { command: 'sleep 600 & echo $! > .git/pid; wait' }]])
  const pid = await until(
    'the check',
    () => (repo.has('.git/pid') && Number(repo.read('.git/pid'))) || undefined,
  )
  expect(ours).toContain('recursive_check')
  expect(openData(dsh)).not.toEqual([])
  expect(watched()).toEqual([true, true])

  await dsh.reconfigure({ patch: [{ id: 'workbench', disabled: true }] })
  await stream.text()
  await expect.poll(() => openData(dsh)).toEqual([])
  expect(watched()).toEqual([false, false])
  expect(isRunning(pid)).toBe(false)
  expect(await answers(dsh)).toBe(false)
  expect(await agent.bash('echo still here')).toContain('still here')
  const without = await agent.next()
  expect(without.toolNames.filter((name) => ours.includes(name))).toEqual([])
  expect(without.system).not.toContain('recursive_')
  await agent.reply('Gone.')
  await expect(agent.command('/recursive status')).rejects.toThrow('no such command')

  await dsh.reconfigure({})
  await expect.poll(() => answers(dsh)).toBe(true)
  expect((await agent.say('Go on.')).toolNames).toEqual(before.toolNames)
  expect(await agent.call('recursive_check', { command: 'true' })).toMatch(/^PASSED/)
  await agent.call('recursive_ask', { gate: 'tdd-mode', reason: 'Only a constant changes.' })

  const reloaded = (await dsh.fetch('/api/events', { token: await dsh.token() })).text()
  await dsh.reconfigure({ config: { trustedHosts: ['workbench.test'] } })
  await reloaded
  await expect.poll(() => answers(dsh)).toBe(true)
  expect(await dsh.api('/status')).toMatchObject({ openDecisions: 1, problems: [] })
  expect((await agent.command('/recursive status')).text).toContain(author.id)
  await author.detail()
  expect(watched()).toEqual([true, true])
  expect((await agent.say('And again.')).toolNames).toEqual(before.toolNames)
  expect(dsh.log).not.toMatch(/error|did not start/i)
})

test('a reload treats the agents that are at work as a restart does', async ({ startDsh }) => {
  const config = { evaluatorRegistrations: [SIZE] }
  const dsh = await startDsh({ config })
  const shop = await Shop.create(dsh)
  const worker = await shop.workerOf(await shop.handOut('Never finish'))
  const cutShort = await worker.next()
  const researcher = await dsh.session(new Repo('top-words'))
  const lab = Lab.from(
    dsh,
    (await researcher.command('/research start Shrink --evaluator size --files src')).text,
  )
  const proposer = await lab.proposer(1)

  await dsh.reconfigure({ config: { ...config, trustedHosts: ['workbench.test'] } })
  const resumed = await until('the worker', () => (worker.pending === cutShort ? undefined : worker.pending))
  expect(resumed.newText).toContain('has no result')
  expect(resumed.toolNames).toEqual(cutShort.toolNames)
  expect(proposer.pending).toBeUndefined()
  expect(await lab.detail()).toMatchObject({ state: 'interrupted', spent: { tries: 0 } })
  expect(await dsh.api('/status')).toMatchObject({ problems: [] })
})

test('a start that fails half-way leaves nothing behind, and the next one works', async ({
  startDsh,
  repo,
}) => {
  // Research is installed last, so the other areas have registered their tools by then.
  const off = { id: 'workbench', disabled: true }
  const dsh = await startDsh({ patch: [standIn('rival', { tool: 'autoresearch' }), off] })
  const agent = await dsh.session(repo)
  const alone = await agent.say('Hello.')
  await agent.reply('Hello.')

  await dsh.reconfigure({ patch: [standIn('rival', { tool: 'autoresearch' })] })
  await expect.poll(async () => (await dsh.fetch('/api/status')).status).toBe(503)
  expect(await (await dsh.fetch('/api/status')).text()).toMatch(/did not start.*autoresearch/)
  await expect.poll(() => openData(dsh)).toEqual([])
  const request = await agent.say('Still there?')
  expect([request.toolNames, request.system]).toEqual([alone.toolNames, alone.system])
  expect(await agent.bash('echo still here')).toContain('still here')
  await agent.reply('Yes.')
  await expect(agent.command('/recursive status')).rejects.toThrow('no such command')

  await dsh.reconfigure({ patch: [standIn('rival', { command: 'research' }), off] })
  await expect.poll(async () => (await dsh.fetch('/api/status')).status).not.toBe(503)
  await dsh.reconfigure({ patch: [standIn('rival', { command: 'research' })] })
  expect(await dsh.api('/status')).toMatchObject({ problems: [{ name: '/research' }] })
  expect((await agent.say('And now?')).toolNames).toContain('recursive_init')
})
