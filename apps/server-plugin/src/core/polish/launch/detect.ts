import { statSync } from 'node:fs'
import { WorkbenchError } from '@workbench/shared/errors'
import type { LaunchCandidate, LaunchDetection, PassedOver } from '@workbench/shared/polish-launch'
import { realPath } from '../../store/files.ts'
import { detectFrameworks } from './frameworks.ts'
import { readLaunchFile } from './launch-file.ts'

export const OWN_LAUNCH_FILE = '.dsh/launch.json'
const LAUNCH_FILES = [OWN_LAUNCH_FILE, '.claude/launch.json', '.vscode/launch.json']

/** The ways to start the project's dev server, from the first launch file that has one. Nothing is run. */
export function detectLaunch(folder: string): LaunchDetection {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new WorkbenchError('not-found', `${folder} is not a folder.`)
  const root = realPath(folder)
  const passedOver: PassedOver[] = []
  const services: LaunchCandidate[] = []
  for (const source of LAUNCH_FILES) {
    const found = readLaunchFile(root, source)
    passedOver.push(...found.passedOver)
    services.push(...found.services)
    if (found.candidates.length > 0) return { candidates: [...found.candidates, ...services], passedOver }
  }
  const found = detectFrameworks(root)
  return { candidates: [...found.candidates, ...services], passedOver: [...passedOver, ...found.passedOver] }
}
