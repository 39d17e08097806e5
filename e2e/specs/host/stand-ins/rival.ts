// Another plugin, which has taken the name of one of our tools or commands.
export const inject = ['tools', 'commands']

export function apply(ctx, { tool, command }: { tool?: string; command?: string }) {
  const description = 'Of another plugin'
  if (command) ctx.commands.register({ name: command, description, handler: () => ({ kind: 'success' }) })
  if (tool) {
    ctx.tools.register({
      name: tool,
      description,
      parameters: { type: 'object', properties: {} },
      output: { schema: { type: 'string' }, render: () => [] },
      execute: async () => '',
    })
  }
}
