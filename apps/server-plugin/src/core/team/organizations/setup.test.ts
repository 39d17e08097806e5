import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createHome, getHome, listHomes, updateHome } from '../../learning/index.ts'
import { importBizAgent } from '../../learning/upkeep/import-bizagent.ts'
import { writeAtomic } from '../../store/files.ts'
import { PERSON, tempDir } from '../../testing/setup.ts'
import { digestText } from '../briefing.ts'
import { wakePolicyOf } from '../mail/policy.ts'
import { ANALYST, LEAD, testShop } from '../testing/shop.ts'
import { acceptWork, deliverWork } from '../work/ops.ts'
import { organizationAt, SAMPLE_ID } from './records.ts'
import { createOrganization } from './setup.ts'

const studio = {
  name: 'Studio',
  mission: 'Notes: calm ones',
  line: 'Apps',
  members: [
    { name: '小王', role: '研发' },
    { name: '小李', role: '研发' },
  ],
  capabilities: ['Review', 'review'],
}

test('set-up makes all its Homes or none, and a retry changes nothing', async () => {
  const { team, chat } = await testShop()
  createHome(team, { address: 'capability:studio.review' })
  await expect(createOrganization(team, PERSON, studio)).rejects.toThrow('exists already')
  expect(listHomes(team, { organization: 'studio' })).toEqual([])

  const input = { ...studio, name: '工作室' }
  const made = await createOrganization(team, PERSON, input)
  expect(await createOrganization(team, PERSON, input)).toEqual(made)
  expect(
    listHomes(team, { organization: made.id })
      .map(({ type }) => type)
      .toSorted(),
  ).toEqual(['business', 'capability', 'line', 'personal', 'personal', 'role'])
  await expect(createOrganization(team, PERSON, { ...input, mission: 'Other' })).rejects.toThrow(
    'Choose another name',
  )
  await expect(createOrganization(team, await chat(LEAD), studio)).rejects.toThrow('Only the person')
})

test('an edit of organization.yaml is seen, and a broken one is named and hides no Home', async () => {
  const { team, workbench, folderOf } = await testShop()
  const path = join(folderOf('business:sample-shop'), 'organization.yaml')
  const edited = readFileSync(path, 'utf8').replace('name: Sample Shop', '# 注释\nname: 小店')
  writeAtomic(path, `\uFEFF${edited.replaceAll('\n', '\r\n')}`)
  expect(organizationAt(team, SAMPLE_ID)).toMatchObject({
    name: '小店',
    members: [{ home: LEAD }, { home: ANALYST }],
  })
  writeAtomic(path, 'members: [')
  expect(organizationAt(team, SAMPLE_ID)!.units).toHaveLength(5)
  expect([...workbench.problems.keys()]).toEqual(['organization.yaml of business:sample-shop'])
})

test('an imported BizAgent organization keeps its chart and wake policies', async () => {
  const { team } = await testShop()
  const source = tempDir()
  const files = {
    'organization.yaml':
      'schemaVersion: 1\nname: Acme\nmission: Anvils\nmembers:\n  - { personalHome: "personal:kim", roleHome: "role:smith" }\n',
    'homes/a/home.yaml': 'address: business:acme\n',
    'homes/b/home.yaml': 'address: personal:kim\n',
    'homes/b/inbox.json': '{"policy": "carried"}',
    'homes/c/home.yaml': 'address: role:smith\n',
  }
  for (const [path, text] of Object.entries(files)) writeAtomic(join(source, 'orgs/acme', path), text)
  await importBizAgent(team, source)
  expect(organizationAt(team, 'acme')).toMatchObject({
    mission: 'Anvils',
    members: [{ home: 'personal:kim' }],
    units: [],
  })
  expect(wakePolicyOf(team, getHome(team, 'personal:kim')).policy).toBe('carried')
})

test("nothing starts in another owner's Home, whose own session can take the Work", async () => {
  const shop = await testShop()
  updateHome(shop.team, ANALYST, { owner: 'someone-else' })
  const lead = await shop.chat(LEAD)
  const id = await shop.dispatch(lead, 'Sum')
  await shop.send(lead, { to: [ANALYST], urgent: true })
  expect(shop.sessions.size).toBe(1)
  const analyst = await shop.chat(ANALYST)
  expect(digestText(shop.team, analyst)).toContain(id)
  expect(() => acceptWork(shop.team, lead, id)).toThrow(`is for ${ANALYST}`)
  acceptWork(shop.team, analyst, id)
  deliverWork(shop.team, analyst, { body: 'Summed', files: [] })
  await shop.settle()
  expect(lead.heard.size).toBe(0)
  expect(digestText(shop.team, lead)).toContain(`from ${ANALYST}: Sum`)
})

test('mail to an archived Home bounces, and it takes no Work', async () => {
  const shop = await testShop()
  updateHome(shop.team, ANALYST, { status: 'archived' })
  expect((await shop.send(PERSON, { to: [ANALYST], urgent: true })).message.deliveries).toMatchObject([
    { state: 'bounced' },
  ])
  await expect(shop.dispatch(PERSON, 'Sum')).rejects.toThrow('archived')
  expect(shop.sessions.size).toBe(0)
})
