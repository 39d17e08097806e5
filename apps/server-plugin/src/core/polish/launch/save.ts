import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import type { LaunchCandidate } from '@workbench/shared/polish-launch'
import { applyEdits, modify } from 'jsonc-parser'
import { contain, readText, writeAtomic } from '../../store/files.ts'
import { parseJsonFile } from '../../store/json-file.ts'
import { plain } from '../../store/text.ts'
import { OWN_LAUNCH_FILE } from './detect.ts'
import { launchFileSchema } from './launch-format.ts'

const EMPTY_FILE = '{\n  "version": "0.0.1",\n  "configurations": []\n}\n'

/** Marks the candidate as the default in `.dsh/launch.json`, and returns that path. Other entries and comments stay. */
export function saveLaunch(root: string, candidate: LaunchCandidate): string {
  const path = contain(root, OWN_LAUNCH_FILE)
  let text = readText(path) ?? ''
  if (text.trim() === '') text = EMPTY_FILE
  let names: (string | undefined)[]
  try {
    names = parseJsonFile(plain(text), launchFileSchema).configurations.map(({ name }) => name)
  } catch (error) {
    throw new WorkbenchError(
      'invalid',
      `${OWN_LAUNCH_FILE} was left as it is. Repair it first: ${messageOf(error)}`,
    )
  }
  const set = (at: (string | number)[], value: unknown): void => {
    text = applyEdits(
      text,
      modify(text, at, value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }),
    )
  }
  const { name, argv, cwd, env, port, autoPort, envFile, source } = candidate
  const index = names.indexOf(name)
  if (index === -1 || source !== OWN_LAUNCH_FILE)
    set(['configurations', index], {
      name,
      runtimeExecutable: argv[0],
      runtimeArgs: argv.slice(1),
      cwd,
      port: port ?? undefined,
      autoPort,
      env: Object.keys(env).length > 0 ? env : undefined,
      envFile,
    })
  set(['default'], name)
  writeAtomic(path, text)
  return OWN_LAUNCH_FILE
}
