import { expect, test } from 'vitest'
import { likeliestServer } from './likeliest-server.ts'

const servers = ['apps/shop', 'apps/shop-admin', 'apps/docs'].map((cwd) => ({ name: cwd, cwd }))

test('the app that a run changed comes before the one last polished, and that before the first', () => {
  expect(likeliestServer(servers, ['README.md', 'apps/shop-admin/a.ts'], 'apps/docs')).toBe(1)
  expect(likeliestServer(servers, ['README.md'], 'apps/docs')).toBe(2)
  expect(likeliestServer(servers, [], null)).toBe(0)
  expect(likeliestServer([], [], null)).toBe(0)
})
