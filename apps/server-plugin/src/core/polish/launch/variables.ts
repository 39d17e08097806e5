import { homedir } from 'node:os'
import { basename } from 'node:path'
import { type LaunchFile, NotADevServer } from './launch-format.ts'

/** Stands for the project's folder until a line has been split, since the real path may hold spaces. */
export const ROOT = '\uE000'

// An agent can write a launch file, so it must not be able to copy DSH's keys into a command.
const READABLE_VARIABLES = /^(PATH|HOME|USER|USERNAME|USERPROFILE|(LOCAL)?APPDATA|SHELL|PORT|NVM_\w+)$/i

/** The editor's variables. Any other `${…}` is a shell's and stays. */
const VARIABLE =
  /\$\{(workspace\w+|cwd|userHome|pathSeparator|\/|file\w*|relativeFile\w*|selectedText|lineNumber|execPath|env|input|command|config)(?::([^}]{0,200}))?\}/g

export function expand(text: string, root: string, inputs: LaunchFile['inputs']): string {
  const valueOf = (name: string, argument: string): string | undefined => {
    if (name === 'workspaceFolderBasename') return basename(root)
    if (name.startsWith('workspace') || name === 'cwd') return ROOT
    if (name === 'userHome') return homedir()
    if (name === 'pathSeparator' || name === '/') return '/'
    if (name === 'env') return READABLE_VARIABLES.test(argument) ? process.env[argument] : undefined
    return name === 'input' ? inputs.find(({ id }) => id === argument)?.default : undefined
  }
  return text
    .replace(VARIABLE, (whole, name: string, argument = '') => {
      const value = valueOf(name, argument)
      if (value === undefined)
        throw new NotADevServer(`It needs ${whole}, which only the editor can fill in.`)
      return value
    })
    .replace(/\uE000\S*/g, (path) => path.replaceAll('\\', '/'))
}
