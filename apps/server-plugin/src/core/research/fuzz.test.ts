import { posix } from 'node:path'
import type { ResearchDetail } from '@workbench/shared/research'
import { jumble, looseObject, resultOrRefusal, SEEDED } from '@workbench/shared/testing/fuzz'
import * as fc from 'fast-check'
import { quote } from 'shell-quote'
import { expect, test } from 'vitest'
import { evaluatorSchema } from './config.ts'
import { commandOf, parseBounds } from './evaluator/command-line.ts'
import { toTsv } from './report.ts'
import { normalGlob, surfaceOf } from './surface.ts'

const shell = jumble('node', ' ', '$A', '${', '}', '|', '>', ';', '#', '*', '[', ']', 'A=1')

test("an evaluator's command is read or refused, and quoted words read back", async () => {
  const property = fc.property(fc.array(shell, { maxLength: 3 }), (args) => {
    resultOrRefusal(() => commandOf(args.join(' ')))
    for (const line of [quote(['node', ...args]), JSON.stringify(['node', ...args])])
      expect(commandOf(line)).toEqual({ command: 'node', args })
  })
  await fc.assert(property, SEEDED)
})

test('bounds are refused or finite, and written ones read back', async () => {
  const limit = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0)
  const name = fc.constantFrom('mb', '内存', 'constructor')
  const property = fc.property(
    jumble('mb', '<=', '≥', '1', ',', '.', 'e9', '-'),
    name,
    limit,
    (text, metric, max) => {
      const bounds = resultOrRefusal(() => parseBounds(text))
      if (!(bounds instanceof Error))
        expect(Object.values(bounds).flatMap(Object.values).every(Number.isFinite)).toBe(true)
      expect(parseBounds(`${metric} <= ${max}; ${metric}≥0`)).toEqual({ [metric]: { min: 0, max } })
    },
  )
  await fc.assert(property, SEEDED)
})

test("no path of an evaluator's configuration leaves the repository or enters .git", async () => {
  const path = jumble('../', './', '..', '/', 'a', '.git', '.GIT', 'C:')
  const valid = {
    id: 'a',
    command: 'node',
    metricName: 'ms',
    metricDirection: 'minimize',
    evaluatorFiles: [],
  }
  const given = looseObject(['cwd', 'evaluatorFiles', 'links'], path, fc.array(path, { maxLength: 1 }))
  const property = fc.property(given, (fields) => {
    const {
      cwd = 'a',
      evaluatorFiles = [],
      links = [],
    } = evaluatorSchema.safeParse({ ...valid, ...fields }).data ?? {}
    for (const each of [cwd, ...evaluatorFiles, ...links])
      expect(posix.resolve('/repository', each)).toMatch(/^\/repository\/(?!\.git(\/|$))/i)
  })
  await fc.assert(property, SEEDED)
})

test("no pattern opens the evaluator's own files", async () => {
  const glob = jumble('**', '*', '/', './', '!', '{', '}', '[', ']', '(', ')', '+', ',', 'bench.js')
  const property = fc.property(fc.array(glob, { minLength: 1, maxLength: 2 }), (globs) => {
    const closed = resultOrRefusal(() => surfaceOf(globs.map(normalGlob), ['bench.js']))
    if (!(closed instanceof Error)) expect(closed('Bench.js')).toBe('Bench.js belongs to the evaluator.')
  })
  await fc.assert(property, SEEDED)
})

test("an agent's words make no row, column or formula in the table of tries", async () => {
  const words = jumble('\t', '\n', '\r', '=1+1', '+', '-', '@', '"', 'a')
  const property = fc.property(words, words, (hypothesis, name) => {
    const tries = [{ n: 1, state: 'kept', hypothesis, reason: hypothesis, secondary: { [name]: 1 } }]
    const lines = toTsv({ metric: name, tries } as ResearchDetail).split(/\r\n?|\n/)
    const rows = lines.map((line) => line.split('\t'))
    expect(rows.map(({ length }) => length)).toEqual([13, 13, 1])
    expect(rows.flat().filter((cell) => /^[=+\-@"]/.test(cell))).toEqual([])
  })
  await fc.assert(property, SEEDED)
})
