import { join } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import type { Actor } from '../../actor.ts'
import { contain, MAX_TEXT_BYTES, readText, writeAtomic } from '../../store/files.ts'
import type { Runs } from '../context.ts'
import type { Run } from '../registry.ts'
import { withRun } from '../work.ts'

export interface ScratchInput {
  action: 'read' | 'write' | 'append'
  target: 'md' | 'ts'
  content?: string | undefined
}

/** A run's working notes. They outlive compaction and restarts, and are no part of any lock. */
export async function accessScratch(
  runs: Runs,
  actor: Actor,
  run: Run,
  { action, target, content }: ScratchInput,
): Promise<{ file: string; text: string }> {
  const file = `scratch/scratch.${target}`
  const path = (): string => contain(run.workspace, join(run.dir, file))
  if (action === 'read') return { file, text: readText(path()) ?? '' }
  if (content === undefined) throw new WorkbenchError('invalid', `Pass the text to ${action} as content.`)
  return withRun(runs, actor, run, async () => {
    const before = action === 'append' ? (readText(path()) ?? '') : ''
    const text = before + (before && !before.endsWith('\n') ? '\n' : '') + content
    if (Buffer.byteLength(text) > MAX_TEXT_BYTES)
      throw new WorkbenchError('too-large', `${file} would pass 8 MB. Write it anew, shorter.`)
    writeAtomic(path(), text)
    return { file, text }
  })
}
