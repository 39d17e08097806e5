import type { ToolDefinition } from '@deepseek-ai/dsh-tools'

/** The result of every tool: `{ text }`. */
export const TEXT_OUTPUT: ToolDefinition['output'] = {
  schema: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
  render: (_args, value) => [{ type: 'text', text: (value as { text: string }).text }],
}
