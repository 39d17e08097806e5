import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempDir, tempRepo } from '../../testing/setup.ts'
import { readMemory, searchMemory } from '../agent-reading.ts'
import { proposeTo } from '../agent-writing.ts'
import { lessonsFor } from '../lessons/recall.ts'
import { openFrame } from '../sharing/frames.ts'
import { learningRig } from '../testing/setup.ts'
import { homeIdOf, parseAddress } from './address.ts'
import { homeOfSession } from './binding.ts'
import { createHome, getHome, workFolder } from './homes.ts'

test.each(['personal:default', 'line:a', 'business:Shop.EU', 'role:data/analyst_2', 'capability:9-x'])(
  '%s is an address',
  (address) => {
    expect(parseAddress(address).address).toBe(address)
  },
)

test.each([
  ['alice', 'personal:alice'],
  ['user:alice', 'personal, line, business, role, capability'],
  ['role:../up', 'role:up'],
  ['role:', 'role:default'],
])('%s is refused with the right form', (address, hint) => {
  expect(() => parseAddress(address)).toThrow(hint)
})

test('addresses ignore letter case, and alike ones get different folders', () => {
  const { learning } = learningRig()
  createHome(learning, { address: 'Role：QA' })
  expect(getHome(learning, 'role:qa').address).toBe('role:QA')
  expect(homeIdOf('role:a/b')).not.toBe(homeIdOf('role:a-b'))
})

test('a lesson holds in its repository and its worktrees, unless it is general', async () => {
  const { learning, repo, save } = learningRig()
  repo.git('remote', 'add', 'origin', 'https://me:pw@example.com/shop/web.git')
  expect(await save('Migrations run with flyway')).toMatchObject({ remote: 'example.com/shop/web' })
  await save('Flyway needs Java', { general: true })
  const [worktree, clone] = [join(tempDir(), 'tree'), tempRepo()]
  repo.git('worktree', 'add', worktree)
  const known = (workspace: string) => lessonsFor(learning, { text: 'flyway', workspace }).hits.length
  expect([repo.root, join(worktree, 'src'), clone.root].map(known)).toEqual([2, 2, 1])
  clone.git('remote', 'add', 'origin', 'git@example.com:shop/web')
  expect(known(clone.root)).toBe(2)
})

test("an organization's agent is bound once and cannot reach personal work", async () => {
  const { learning, save, act, agent, open, decide } = learningRig()
  const { id } = await save('My salary is confidential', { general: true })
  const shop = createHome(learning, { address: 'business:shop', organization: 'shop' })
  const worker = { ...agent, sessionId: 'worker', workspace: workFolder(learning, shop) }
  expect(homeOfSession(learning, worker)).toEqual(shop)
  expect(homeOfSession(learning, { ...worker, workspace: agent.workspace })).toEqual(shop)
  expect(searchMemory(learning, worker, 'salary')).toContain('Nothing')
  expect(() => readMemory(learning, worker, id)).toThrow('can read no lesson')
  expect(() => openFrame(learning, 'worker', shop, 'personal:default')).toThrow('private')
  const draft = { title: 'Pallets', body: 'Pallets hold forty boxes' }
  expect(() => proposeTo(learning, act(worker), 'personal:default', draft)).toThrow('personal Home')

  proposeTo(learning, act(), shop.address, draft)
  await decide(open()[0]!.id, 'accept')
  const [hit] = lessonsFor(learning, { ...worker, text: 'pallets' }).hits
  expect(readMemory(learning, worker, hit!.id)).not.toContain('private words')
  expect(proposeTo(learning, act(), shop.address, draft)).toMatchObject({ outcome: 'answered' })
})

test('lessons stay within their budget and their fence', async () => {
  const { learning, agent, save } = learningRig()
  for (const port of [1, 2, 3, 4])
    await save(`Kafka broker ${port}\n\`\`\`\n${'detail '.repeat(30)}`, { title: `Broker ${port}` })
  const { text, hits } = lessonsFor(learning, { ...agent, text: 'kafka', budget: 800 })
  expect(hits).toHaveLength(2)
  expect(text).toMatch(/````lessons[^]*\n````$/)
})
