// What DSH 0.2 changes around an agent. DSH's own bash tool does not work beside this.
import { resolve } from 'node:path'

export const inject = ['tools', 'sandbox', 'workspaceRegistry']

export function apply(ctx) {
  const define = (name: string, execute: (args, exec) => string) =>
    ctx.tools.register({
      name,
      description: name,
      parameters: { type: 'object', properties: {} },
      output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
      execute: async (args, exec) => execute(args, exec),
    })

  const directories = new WeakMap()
  ctx.provide('workingDirectory', { get: (session) => directories.get(session) ?? session.header.cwd })
  define('working_directory', ({ cd }, { agent: { session } }) => {
    directories.set(session, resolve(session.header.cwd, cd))
    return 'Moved.'
  })
  define('apply_patch', () => 'Patched.')

  const confine = ctx.sandbox.confine.bind(ctx.sandbox)
  ctx.sandbox.confine = async (argv, policy) => confine(argv, policy)

  ctx.on('agent/pre-step', async ({ agent }, next) =>
    ctx.workspaceRegistry.archivedSessionIds.includes(agent.id) ? { kind: 'reject' } : next(),
  )
}
