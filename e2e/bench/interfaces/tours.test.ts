import { expect, test } from 'vitest'
import { program } from '../../../apps/server-plugin/src/cli/program.ts'
import { testSession } from '../../../apps/server-plugin/src/core/polish/testing/session.ts'
import { testWorkbench } from '../../../apps/server-plugin/src/core/testing/setup.ts'
import { allAreas } from '../../../apps/server-plugin/src/dsh/all-areas.ts'
import { parametersOf } from '../../../apps/server-plugin/src/dsh/tool.ts'
import { createApp } from '../../../apps/server-plugin/src/http/app.ts'
import { BASE_PATH } from '../../../apps/server-plugin/src/http/base-path.ts'
import { liveRoutes } from '../../../apps/server-plugin/src/http/live-routes.ts'
import { routesOf } from '../../../apps/server-plugin/src/http/testing/route-walk.ts'
import { interfaceOf } from './tour.ts'
import { TOURS, UNTIMED } from './tours.ts'
import { views } from './views.ts'

/** Stands for any part of a stage, since only the cases' names are read. */
const anything = new Proxy(() => {}, {
  get: (_, key) =>
    key === Symbol.toPrimitive
      ? () => ''
      : key === Symbol.iterator
        ? () => [anything, anything].values()
        : anything,
  apply: () => anything,
})

function verbsOf(command, above: string[] = []): string[] {
  const words = [...above, command.name()]
  return command.commands.length > 0
    ? command.commands.flatMap((each) => verbsOf(each, words))
    : [words.join(' ')]
}

test('the bench has a case for every route, tool action and verb, and for nothing else', () => {
  const { polish, session } = testSession()
  const routes = [createApp(testWorkbench(), { distDir: '.' }), liveRoutes(polish, session().id, {}, '')]
    .flatMap(routesOf)
    .map(({ name }) => name.replace(BASE_PATH, '').replace(/\{.*\}/, ''))
  const tools = allAreas({}, '')
    .flatMap((area) => [...area.entryTools, ...area.tools])
    .flatMap(
      ({ name, input }) =>
        parametersOf(input).properties.action?.enum.map((action) => `${name} ${action}`) ?? name,
    )
  // The views come from the list that the other view tests walk.
  const timed = TOURS.filter((tour) => tour !== views).flatMap((tour) => Object.keys(tour.cases(anything, 0)))

  expect(new Set([...timed.map(interfaceOf), ...UNTIMED])).toEqual(
    new Set([...routes, ...tools, 'write', 'bash', ...verbsOf(program)]),
  )
})
