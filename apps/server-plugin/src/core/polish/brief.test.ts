import { expect, test } from 'vitest'
import { openGit } from '../git/git.ts'
import { tempRepo } from '../testing/setup.ts'
import { writeBrief } from './brief.ts'

test("the brief names this app's pages, and neither its tests nor another app's", async () => {
  const pages = ['cart.astro', 'cart.test.ts', 'posts/_parts/share.astro', '__tests__/cart.tsx', 'api/pay.ts']
  const files = [...pages.map((page) => `apps/shop/pages/${page}`), 'apps/admin/app/users/page.tsx']
  const { root } = tempRepo(Object.fromEntries(files.map((file) => [file, ''])))

  expect(await writeBrief(await openGit(root), root, 'apps/shop')).toContain('\nRoutes: /cart\n')
})
