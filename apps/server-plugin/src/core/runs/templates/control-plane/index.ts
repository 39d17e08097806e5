import { DECISIONS_FILE, STATE_FILE } from '../../format/diff-scope.ts'
import { MEMORY_DIR, MEMORY_FOLDERS } from '../../format/standard.ts'
import decisions from './decisions.md?raw'
import agents from './for-agents.md?raw'
import memory from './memory.md?raw'
import recursive from './recursive.md?raw'
import skills from './skills.md?raw'
import state from './state.md?raw'

/** The files of a new `.recursive/` folder, by their path from the root. */
export function controlPlaneFiles(): Record<string, string> {
  return {
    '.recursive/RECURSIVE.md': recursive,
    '.recursive/AGENTS.md': agents,
    [STATE_FILE]: state,
    [DECISIONS_FILE]: decisions,
    [`${MEMORY_DIR}/MEMORY.md`]: memory,
    [`${MEMORY_DIR}/skills/SKILLS.md`]: skills,
    ...Object.fromEntries(MEMORY_FOLDERS.map((folder) => [`${MEMORY_DIR}/${folder}/.gitkeep`, ''])),
  }
}
