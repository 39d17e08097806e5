import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { amendCsp } from './csp.ts'
import { injectInto } from './inject.ts'

const injected = (chunks: Buffer[]) =>
  buffer(Readable.from(chunks).pipe(injectInto('§', (policy) => `${policy}; added`)))
const META = '<meta http-equiv="Content-Security-Policy" content="default-src \'self\'; added">'

// Latin-1 stands for any bytes: the second page has a BOM and the third is in GBK.
test.each([
  '<!doctype html><html><head>\n<meta charset=utf-8>\n§<title>a <head></title></head><body><p>x</p></body></html>',
  '\xEF\xBB\xBF<!DOCTYPE html><!-- <head> --><HTML a=">"><HEAD>§</HEAD><header>',
  '<!doctype html>§<h1>\xC4\xE3\xBA\xC3</h1>',
  `<head>§<script>"<meta http-equiv=content-security-policy>"</script><noscript><img></noscript>${META}</head>`,
  `<html><head>§${META}<link rel=a></head><body>`,
  'only text§',
])('marks %j wherever the stream is cut', async (expected) => {
  const page = Buffer.from(expected.replace('§', '').replace("'self'; added", '&#39;self&#39;'), 'latin1')
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(page.length)), async (cuts) => {
      const ends = [...cuts.toSorted((a, b) => a - b), page.length]
      const chunks = ends.map((end, index) => page.subarray(ends[index - 1] ?? 0, end))
      expect((await injected(chunks)).toString('latin1')).toBe(expected)
    }),
    { seed: 5, numRuns: 60 },
  )
})

test('leaves a UTF-16 page alone', async () => {
  const page = Buffer.from('\uFEFF<html><head></head>', 'utf16le')
  expect(await injected([page])).toEqual(page)
})

test.each([
  [
    "script-src 'nonce-a' 'strict-dynamic'; object-src 'none'",
    "script-src 'nonce-a' 'strict-dynamic' P 'nonce-n'; object-src 'none'",
  ],
  ["script-src 'self' 'unsafe-inline'", "script-src 'self' 'unsafe-inline' P"],
  ["default-src 'none'", "default-src 'none'; script-src P 'nonce-n'; connect-src P; img-src data: blob:"],
  [
    "script-src 'none'; SCRIPT-SRC-ELEM 'self', frame-ancestors 'none'",
    "script-src 'none'; script-src-elem 'self' P 'nonce-n', frame-ancestors 'none'",
  ],
])('amends the policy %j', (policy, expected) => {
  expect(amendCsp(policy, { nonce: 'n', prefixUrl: 'P', aliasesOf: () => [] })).toBe(expected)
})
