import { join, relative } from 'node:path'
import type { Agent } from '../../actor.ts'
import { isInside, toPosix } from '../../store/files.ts'
import type { Runs } from '../context.ts'
import { placeOf, WORKTREES_DIR } from '../format/location.ts'
import { POLICY_PATH } from './policy.ts'
import type { Violation } from './protected.ts'

/** A session stays rooted in the person's checkout while its run has a worktree, so a plain relative path lands there. */
export function strayWrite(
  { ledger }: Runs,
  { workspace, sessionId }: Agent,
  path: string,
): Violation | undefined {
  const inCheckout = isInside(workspace, path) && !isInside(join(workspace, WORKTREES_DIR), path)
  if (!inCheckout || path === join(workspace, POLICY_PATH)) return undefined
  const places = ledger
    .all<{ id: string }>(
      'SELECT id FROM runs WHERE session_id = ? AND workspace = ? AND NOT finished ORDER BY updated_at DESC',
      sessionId,
      workspace,
    )
    .map(({ id }) => placeOf(workspace, id))
  const [run] = places
  if (!run || places.some(({ root }) => root === workspace)) return undefined
  const file = toPosix(relative(workspace, path))
  const meant = toPosix(relative(workspace, join(run.root, file)))
  const message = `${file} is in the person's checkout, and run ${run.id} has a worktree. Read and change ${meant} instead. A change that is not for this run needs another session.`
  return { rule: 'outside-worktree', runId: run.id, file, message }
}
