import { expect, test } from 'vitest'
import { allAreas } from './all-areas.ts'
import { parametersOf } from './tool.ts'

const areas = allAreas({} as never, '')

const size = (tools) =>
  tools.reduce(
    (sum, { name, description, input }) =>
      sum + JSON.stringify({ name, description, parameters: parametersOf(input) }).length,
    0,
  )

test('tools and prompt text take at most 4,000 characters at first, and 14,000 in all', () => {
  const prompt = areas
    .flatMap((area) => [area.prompt, ...area.skills.map(({ name, description }) => name + description)])
    .join('')
  const entry = prompt.length + size(areas.flatMap((area) => area.entryTools))
  expect(entry).toBeLessThanOrEqual(4000)
  expect(entry + size(areas.flatMap((area) => area.tools))).toBeLessThanOrEqual(14_000)
})

function typeOf(schema) {
  if (schema.enum) return schema.enum.map((value) => `\`${value}\``).join(', ')
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ')
  if (schema.properties) return `{${Object.keys(schema.properties).join(', ')}}`
  return schema.type === 'array'
    ? `list of ${typeOf(schema.items ?? {})}`
    : [schema.type ?? 'any'].flat().join(' or ')
}

function reference({ name, description, input }, entry: boolean) {
  const { properties = {}, required = [] } = parametersOf(input)
  const rows = Object.entries(properties).map(([key, schema]) =>
    [`\`${key}\`${required.includes(key) ? ' (required)' : ''}`, typeOf(schema), schema.description ?? '']
      .map((cell) => cell.replaceAll('|', '\\|'))
      .join(' | '),
  )
  const table =
    rows.length > 0
      ? `\n\n| Parameter | Type | Note |\n| --- | --- | --- |\n${rows.map((row) => `| ${row} |`).join('\n')}`
      : ''
  return `### \`${name}\`${entry ? ' (entry)' : ''}\n\n${description}${table}`
}

test('docs/tools.md says what the schemas say', async () => {
  const sections = areas.flatMap(({ name, entryTools, tools }) => [
    `## ${name[0]!.toUpperCase()}${name.slice(1)}`,
    ...entryTools.map((each) => reference(each, true)),
    ...tools.map((each) => reference(each, false)),
  ])
  const intro =
    'The tools as a model is shown them. Every session has the entry tools, and calling one adds the rest of its area. `pnpm test:unit all-areas --update` makes this page from the schemas.'
  await expect(`${['# Tools', intro, ...sections].join('\n\n')}\n`).toMatchFileSnapshot(
    '../../../../docs/tools.md',
  )
})
