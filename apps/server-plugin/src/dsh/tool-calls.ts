import { resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { realPath } from '../core/store/files.ts'
import type { ToolCall } from '../core/tool-call.ts'
import { directoryOf } from './services.ts'

const READERS = new Set(['read', 'read_image', 'glob', 'grep'])
const WRITERS = new Set(['write', 'edit', 'str_replace_editor'])
const SHELLS = new Set(['bash', 'pwsh', 'terminal_send'])

/** A line of an `apply_patch` that names a file. DSH trims U+0085 from it, which `trim` does not. */
const PATCH_HEADER = /^[\s\x85]*\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.*[^\s\x85])/s

/** The files that a patch adds, changes, moves or deletes, each with the lines that it gains. */
function patchedFiles(patch: string): Map<string, string[]> {
  const files = new Map<string, string[]>()
  let added: string[] = []
  for (const line of patch.split('\n')) {
    const path = PATCH_HEADER.exec(line)?.[1]
    if (path) files.set(path, (added = files.get(path) ?? []))
    else if (line.startsWith('+')) added.push(line.slice(1))
  }
  return files
}

/** What a call of one of DSH's tools does to files, read from its arguments. */
function describeCall(tool: string, args: unknown, directory: string): ToolCall {
  const field = (...names: string[]): string | undefined =>
    names
      .map((name) => (args as Record<string, unknown> | null)?.[name])
      .find((value) => typeof value === 'string') as string | undefined
  const given = field('file_path', 'path')
  const path = given === undefined ? undefined : realPath(resolve(directory, given))
  if (READERS.has(tool) || (tool === 'str_replace_editor' && field('command') === 'view'))
    return { tool, kind: 'read', path }
  if (WRITERS.has(tool) && path)
    return { tool, kind: 'write', path, text: field('content', 'new_string', 'file_text', 'new_str') ?? '' }
  if (SHELLS.has(tool))
    return {
      tool,
      kind: 'shell',
      script: field('command', 'text') ?? '',
      cwd: resolve(directory, field('workdir') ?? '.'),
    }
  return { tool, kind: 'other' }
}

/** Like `describeCall`, but a patch counts as one write for each of its files. Never empty. */
export function describeCalls(tool: string, args: unknown, directory: string): ToolCall[] {
  const patch = tool === 'apply_patch' ? (args as { input?: unknown } | null)?.input : undefined
  const writes = [...patchedFiles(typeof patch === 'string' ? patch : '')].map(([path, lines]): ToolCall => ({
    tool,
    kind: 'write',
    path: realPath(resolve(directory, path)),
    text: lines.join('\n'),
  }))
  return writes.length > 0 ? writes : [describeCall(tool, args, directory)]
}

/** What a call that an agent of `workspace` is about to make does to files. */
export function callsOf(ctx: Context, exec: ToolExecution, workspace: string): ToolCall[] {
  return describeCalls(exec.name, exec.arguments, (exec.agent && directoryOf(ctx, exec.agent)) ?? workspace)
}
