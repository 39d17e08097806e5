import { expect, test } from 'vitest'
import { isLoggedIn, loginAddress } from './login.ts'
import { contextWith } from './testing/context.ts'

const admitting = (answer: unknown) => ({ admit: () => answer })
const broken = () => {
  throw new Error('broken')
}

test.each([
  ['a release with no login', {}, true],
  ['no rejection', { requestRejection: () => undefined }, true],
  ['a peer from before principals', admitting({ peer: { id: 'operator' } }), true],
  ['the owner', admitting({ peer: { principal: { kind: 'owner' } } }), true],
  ['a rejection', { requestRejection: () => 401 }, false],
  ['a refused admission', admitting({ rejection: 403 }), false],
  ['a guest', { ...admitting({ peer: { principal: { kind: 'guest' } } }), requestRejection() {} }, false],
  ['no answer', admitting(undefined), false],
  ['an answer of another shape', admitting({ allowed: false }), false],
  ['a promise', admitting(Promise.resolve({ rejection: 401 })), false],
  ['a throw', { admit: broken }, false],
  ['a service that is down', undefined, false],
])('the login, given %s', (_, connection, expected) => {
  expect(isLoggedIn(contextWith(connection ? { connection } : {}), {} as never)).toBe(expected)
})

test.each([
  [{ host: '0.0.0.0' }, {}, 'http://127.0.0.1:3080/'],
  [{ host: '::1', protocol: 'https:' }, {}, 'https://[::1]:3080/'],
  [{ host: '127.0.0.1' }, { authenticatedUrl: (url) => `${url}?token=t` }, 'http://127.0.0.1:3080/?token=t'],
])('the address of %j', (server, connection, expected) => {
  expect(loginAddress(contextWith({ webServer: { port: 3080, ...server }, connection }))).toBe(expected)
})

test("the address is DSH's own entry, not one that another plugin adds", () => {
  const ctx = contextWith({ webServer: { host: '127.0.0.1', port: 3080 }, connection: {} })
  ctx.on('webserver/entry-url', (address, entries) => {
    entries.push({ url: 'https://tunnel.test/?token=x', open: true }, { url: `${address}board`, open: true })
    entries.push({ url: `${address}?token=t`, open: true })
  })
  expect(loginAddress(ctx)).toBe('http://127.0.0.1:3080/?token=t')
})
