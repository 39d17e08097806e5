import { jumble, looseObject, resultOrRefusal, SEEDED } from '@workbench/shared/testing/fuzz'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { allAreas } from './all-areas.ts'
import { parametersOf, parseArguments } from './tool.ts'

const areas = allAreas({} as never, '')
const tools = areas.flatMap((area) => [...area.entryTools, ...area.tools])
const propertiesOf = (tool) =>
  (parametersOf(tool.input).properties ?? {}) as Record<
    string,
    { enum?: string[]; type?: string; items?: { type?: string } }
  >

test.each(tools)(
  '$name reads any arguments or refuses them, however their names are spelled',
  async (tool) => {
    const properties = propertiesOf(tool)
    const words = Object.values(properties).flatMap((each) => each.enum ?? [])
    const values = [
      fc.constantFrom('a', 'True', '3', '[1]', '{}', 'null', '', ...words),
      jumble('a', ',', '[', '1'),
    ]
    const property = fc.property(
      looseObject([...Object.keys(properties), 'description'], ...values),
      (args) => {
        const read = resultOrRefusal(() => parseArguments(tool, args))
        const shouted = Object.entries(args).map(([key, value]) => [
          key in properties ? `_${key.toUpperCase()}` : key,
          value,
        ])
        expect(resultOrRefusal(() => parseArguments(tool, Object.fromEntries(shouted)))).toEqual(read)
      },
    )
    await fc.assert(property, { ...SEEDED, numRuns: 30 })
  },
)

test('one word where a list is wanted is a list of that word', async () => {
  const tool = tools.find(({ name }) => name === 'memory_worklog')!
  const property = fc.property(fc.stringMatching(/^(\d{1,4}|true|[a-z]{1,5}\.md)$/), (file) => {
    expect(parseArguments(tool, { title: 'a', body: 'b', files: file })).toMatchObject({ files: [file] })
  })
  await fc.assert(property, { ...SEEDED, numRuns: 30 })
})

test.each(areas.flatMap((area) => area.commands))('/$name reads any line or refuses it', async (command) => {
  const verbs = command.hint.match(/[a-z]+/g) ?? []
  const rest = jumble(' ', ' --', '--track ', '--files=', '--constructor ', '"', '“', '”', '01', 'a')
  const property = fc.property(fc.constantFrom('', 'constructor', ...verbs), rest, (verb, text) => {
    resultOrRefusal(() => {
      const { tool, args } = command.parse(`${verb} ${text}`)
      expect(parseArguments(tool, args)).toBeTypeOf('object')
    })
  })
  await fc.assert(property, SEEDED)
})
