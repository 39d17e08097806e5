import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { commandOf, parseBounds } from './command-line.ts'
import { MetricReader } from './output.ts'

function read(...pieces: string[]) {
  const reader = new MetricReader('ms')
  for (const piece of pieces) reader.take(piece)
  return reader.finish()
}

test.each([
  '{"ms": 1.5, "mb": 2, "note": "fine", "nested": {"a": 1}}',
  '\uFEFF{"ms": 1.5, "mb": 2}\r\n\r\n  \r\n',
  '{"ms": 9}\n10%\r50%\r{"ms": "1.5", "mb": 2}\n',
  'METRIC ms=1.5\nMETRIC mb = 2\n完成\n',
  '\u001B[32mmetric MS=15e-1\u001B[0m\r\n{"mb": 2}',
])('reads %j', (output) => {
  expect(read(output)).toEqual({ value: 1.5, secondary: { mb: 2 } })
})

test.each([
  ['', 'has no ms'],
  ['{"ms": 1}\ndone', 'as the last line'],
  ['{"millis": 1}', 'It has millis'],
  ['{"ms": null}', 'ms is null'],
  ['{"ms": 1e999}', 'not a plain finite number'],
  ['METRIC ms=1,234', '"1,234"'],
  ['METRIC ms=12ms', '"12ms"'],
  ['METRIC ms=', 'not a plain'],
  ['METRIC ms=5\n{"ms": 0}', 'more than once'],
])('refuses %j', (output, message) => {
  expect(() => read(output)).toThrow(message)
})

test('any value survives any chatter before it and any split into pieces', async () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0)
  await fc.assert(
    fc.property(number, fc.array(fc.string()), fc.boolean(), fc.nat(), (value, chatter, json, cut) => {
      const text = [...chatter, json ? JSON.stringify({ ms: value }) : `METRIC ms=${value}`, ''].join('\r\n')
      expect(read(text.slice(0, cut % text.length), text.slice(cut % text.length)).value).toBe(value)
    }),
    { seed: 1 },
  )
})

test('a metric is found before megabytes of other output', () => {
  expect(read('METRIC ms=3\n', ...Array<string>(200).fill('x'.repeat(65_536))).value).toBe(3)
})

test('a command line becomes an argv, and what needs a shell is refused', () => {
  expect(commandOf(`node "my bench.js" '$5' *.json`)).toEqual({
    command: 'node',
    args: ['my bench.js', '$5', '*.json'],
  })
  expect(commandOf('["node", "-n", 5]').args).toEqual(['-n', '5'])
  for (const line of ['a && b', 'a > b', 'a $HOME', 'N=1 a'])
    expect(() => commandOf(line)).toThrow('needs a shell')
})

test('bounds are read, or refused by name', () => {
  expect(parseBounds('mb <= 200, mb>=1; acc≥0.9')).toEqual({ mb: { min: 1, max: 200 }, acc: { min: 0.9 } })
  for (const text of ['mb<200', 'mb<=200MB', 'mb<=1,000'])
    expect(() => parseBounds(text)).toThrow('is not like')
})
