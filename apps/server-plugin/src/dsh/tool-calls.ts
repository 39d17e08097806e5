import { resolve } from 'node:path'
import { realPath } from '../core/store/files.ts'
import type { ToolCall } from '../core/tool-call.ts'

const READERS = new Set(['read', 'read_image', 'glob', 'grep'])
const WRITERS = new Set(['write', 'edit', 'str_replace_editor'])
const SHELLS = new Set(['bash', 'pwsh', 'terminal_send'])

/** What a call of one of DSH's tools does to files, read from its arguments. */
export function describeCall(tool: string, args: unknown, workspace: string): ToolCall {
  const field = (...names: string[]): string | undefined =>
    names
      .map((name) => (args as Record<string, unknown> | null)?.[name])
      .find((value) => typeof value === 'string') as string | undefined
  const given = field('file_path', 'path')
  const path = given === undefined ? undefined : realPath(resolve(workspace, given))
  if (READERS.has(tool) || (tool === 'str_replace_editor' && field('command') === 'view'))
    return { tool, kind: 'read', path }
  if (WRITERS.has(tool) && path)
    return { tool, kind: 'write', path, text: field('content', 'new_string', 'file_text', 'new_str') ?? '' }
  if (SHELLS.has(tool))
    return {
      tool,
      kind: 'shell',
      script: field('command', 'text') ?? '',
      cwd: resolve(workspace, field('workdir') ?? '.'),
    }
  return { tool, kind: 'other' }
}
