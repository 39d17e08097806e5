import { expect, test } from 'vitest'
import { importProblem } from './import-rules.ts'

const SERVER = 'apps/server-plugin/src'
const WEB = 'apps/web/src'

test.each([
  [`${SERVER}/dsh/index.ts`, '@deepseek-ai/cordis'],
  [`${SERVER}/dsh/index.ts`, '../http/app.ts'],
  [`${SERVER}/cli/main.ts`, '../core/runs/status.ts'],
  [`${SERVER}/core/workbench.ts`, './flows/closeout.ts'],
  [`${SERVER}/core/flows/closeout.ts`, '../runs/lock.ts'],
  [`${SERVER}/core/runs/lint/rules.ts`, '../format/document.ts'],
  [`${SERVER}/core/runs/lock.ts`, '../learning/recall.ts'],
  [`${SERVER}/core/runs/lock.ts`, '../host.ts'],
  [`${SERVER}/core/evidence/checks.ts`, '../git/tree.ts'],
  [`${SERVER}/core/runs/lock.test.ts`, '../workbench.ts'],
  [`${WEB}/features/runs/board.tsx`, '../../ui/list.tsx'],
  [`${WEB}/dsh/client.tsx`, '../features/runs/board.tsx'],
  [`${WEB}/ui/list.tsx`, '@workbench/shared/page'],
])('%s may import %s', (file, specifier) => {
  expect(importProblem({ file, specifier, isTypeOnly: false })).toBeUndefined()
})

test.each([
  [`${SERVER}/core/runs/lock.ts`, '@deepseek-ai/dsh-tools'],
  [`${SERVER}/http/app.ts`, '@deepseek-ai/cordis'],
  [`${SERVER}/core/runs/lock.ts`, 'hono/streaming'],
  [`${SERVER}/core/workbench.ts`, '../http/app.ts'],
  [`${SERVER}/http/app.ts`, '../dsh/index.ts'],
  [`${SERVER}/cli/main.ts`, '../http/app.ts'],
  [`${SERVER}/core/runs/lock.ts`, '../team/work.ts'],
  [`${SERVER}/core/runs/lock.ts`, '../flows/closeout.ts'],
  [`${SERVER}/core/runs/lock.ts`, '../workbench.ts'],
  [`${SERVER}/core/learning/recall.ts`, '../runs/lock.ts'],
  [`${SERVER}/core/store/ledger.ts`, '../learning/recall.ts'],
  [`${SERVER}/core/runs/lock.ts`, './testing/sample.ts'],
  [`${SERVER}/core/runs/lock.ts`, '../../../../../packages/shared/src/runs.ts'],
  [`${WEB}/features/runs/board.tsx`, '../review/queue.tsx'],
  [`${WEB}/features/runs/board.tsx`, '../../dsh/client.tsx'],
  [`${WEB}/ui/list.tsx`, '../features/runs/board.tsx'],
  [`${WEB}/ui/list.tsx`, '../../../server-plugin/src/core/host.ts'],
  ['packages/shared/src/runs.ts', '@workbench/server/api'],
])('%s may not import %s, even for a type', (file, specifier) => {
  expect(importProblem({ file, specifier, isTypeOnly: true })).toBeDefined()
})

test('the web takes only types from the server', () => {
  const routes = { file: `${WEB}/ui/api.ts`, specifier: '@workbench/server/api' }
  expect(importProblem({ ...routes, isTypeOnly: true })).toBeUndefined()
  expect(importProblem({ ...routes, isTypeOnly: false })).toContain('import type')
})
