import { PHASE, type PhaseFile } from '@workbench/shared/phases'
import { MEMORY_DIR } from './standard.ts'

export const DECISIONS_FILE = '.recursive/DECISIONS.md'
export const STATE_FILE = '.recursive/STATE.md'

/** The field of the worktree artifact that lists what was already changed when the run began. */
export const DIRTY_FIELD = 'Changed before the run'

const CACHE =
  /(?:^|\/)(?:__pycache__|\.(?:pytest_cache|mypy_cache|ruff_cache|hypothesis|tox|nox|target|playwright-mcp))\/|(?:^|\/)(?:\.DS_Store|Thumbs\.db|\.coverage)$|\.py[cod]$/

const CONTROL_PLANE_OWNERS: Partial<Record<PhaseFile, (path: string) => boolean>> = {
  [PHASE.decisions]: (path) => path === DECISIONS_FILE,
  [PHASE.state]: (path) => path === STATE_FILE,
  [PHASE.memory]: (path) => path.startsWith(`${MEMORY_DIR}/`) && !path.endsWith('/.gitkeep'),
}

export function isProductFile(path: string): boolean {
  return !path.startsWith('.recursive/') && !CACHE.test(path)
}

/** The changed files that a phase answers for: the product's, and its own part of the control plane. */
export function ownedFiles(phase: PhaseFile, changedFiles: readonly string[]): string[] {
  return changedFiles.filter((path) => isProductFile(path) || CONTROL_PLANE_OWNERS[phase]?.(path))
}

/** The six fields that say which diff an audit covers, for a comparison with the working tree. */
export function diffBasisFields(baseline: string): Record<string, string> {
  return {
    'Baseline type': 'local commit',
    'Baseline reference': baseline,
    'Comparison reference': 'working-tree',
    'Normalized baseline': baseline,
    'Normalized comparison': 'working-tree',
    'Normalized diff command': `git diff --name-only ${baseline}`,
  }
}
