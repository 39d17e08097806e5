import { clientGzipKb } from '../harness/client-size.ts'
import { expect, test } from '../harness/index.ts'

test('the client script is at most 120 KB gzipped', () => {
  expect(clientGzipKb()).toBeLessThanOrEqual(120)
})
