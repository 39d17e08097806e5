import { expect, test } from 'vitest'
import { contextWith } from './testing/context.ts'
import { isOffered, restrictTo } from './tool-access.ts'

/** An agent of DSH 0.2.3 that calls `known` from programs. */
function programmer(known: string[]) {
  const restrictions = new Set<string[]>()
  const tools = {
    get: (name: string) => (name === 'run_code' ? {} : undefined),
    restrict({ allow }: { allow: string[] }) {
      if (allow.some((name) => !known.includes(name))) throw new Error('unknown inherited tool')
      restrictions.add(allow)
      return () => restrictions.delete(allow)
    },
  }
  return { ctx: contextWith({ tools }), agent: { ctx: { tools } } as never, restrictions }
}

test('an agent that is shown only run_code keeps its reading tools as a reviewer', () => {
  const { ctx, agent, restrictions } = programmer(['read', 'bash', 'write', 'team'])
  expect(isOffered(ctx, agent, 'team')).toBe(true)
  const undo = restrictTo(ctx, agent, ['read', 'lsp', 'bash'])
  expect([...restrictions]).toEqual([['read', 'bash']])
  expect(isOffered(ctx, agent, 'team')).toBe(false)
  undo()
  expect([restrictions.size, isOffered(ctx, agent, 'team')]).toEqual([0, true])
})
