import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createHome, getHome, identityOf } from '../learning/homes/homes.ts'
import { setAsideFolder } from '../store/damage/set-aside.ts'
import { PERSON } from '../testing/setup.ts'
import { threadPage } from './mail/views.ts'
import { submitClaim, withdrawClaim } from './projects/claims.ts'
import { createProject } from './projects/ops.ts'
import { LEAD, testShop } from './testing/shop.ts'

async function damageableShop() {
  const shop = await testShop()
  const { ledger, decisions } = shop.workbench
  const damage = (sql: string) => {
    ledger.run(sql)
    expect(ledger.setAsideDamaged()).toBe(true)
    rmSync(setAsideFolder(ledger.home), { recursive: true })
  }
  const subjects = () => Promise.all(shop.open().map(async ({ id }) => (await decisions.detail(id)).subject))
  return { shop, ledger, damage, subjects, lead: await shop.chat(LEAD) }
}

test('a thread outlives its last message, and the decision on that message still opens', async () => {
  const { shop, damage, subjects, lead } = await damageableShop()
  await shop.send(PERSON, { to: [LEAD], body: 'Sound' })
  const list = async () => (await threadPage(shop.team, { offset: 0, limit: 10, q: '' })).items
  await shop.send(lead, { replyTo: (await list())[0]!.id, body: 'Damaged' })
  damage("UPDATE mail SET files = '[' WHERE body = 'Damaged'")
  expect(await list()).toMatchObject([{ preview: { text: 'Sound' } }])
  expect(await subjects()).toEqual([null])
})

test('a Project can be submitted again after its claim or decision was set aside', async () => {
  const { shop, damage, subjects, lead } = await damageableShop()
  const { id } = createProject(shop.team, lead, { title: 'Report', goal: 'GMV', doneWhen: 'Right' })
  shop.write(lead, 'report.md', 'Done')
  const claim = { summary: 'Done', body: '', assessments: ['Yes'], files: ['report.md'] }
  submitClaim(shop.team, lead, claim)
  for (const sql of ["UPDATE decisions SET payload = '{'", "UPDATE claims SET evidence = '{'"]) {
    damage(sql)
    withdrawClaim(shop.team, lead, id, 'Damaged')
    submitClaim(shop.team, lead, claim)
    expect(await subjects()).toMatchObject([{ project: { id } }])
  }
  damage("UPDATE projects SET done_when = '{'")
  expect(await subjects()).toEqual([null])
})

test('a Home whose record is lost comes back from its folder, with all that refers to it', async () => {
  const { shop, ledger } = await damageableShop()
  ledger.run('DELETE FROM homes WHERE address = ?', LEAD)
  ledger.setAsideDamaged()
  expect(ledger.all('SELECT * FROM team_sessions WHERE home = ?', LEAD)).toHaveLength(1)
  expect(getHome(shop.team, LEAD).organization).not.toBeNull()
})

test('a Home that is made anew keeps the identity in its folder', async () => {
  const { shop, ledger } = await damageableShop()
  const { address } = createHome(shop.team, { address: 'role:clerk', identity: 'You count.' })
  rmSync(join(shop.folderOf(address), 'home.yaml'))
  ledger.run('DELETE FROM homes WHERE address = ?', address)
  expect(identityOf(shop.team, createHome(shop.team, { address }))).toBe('You count.')
})
