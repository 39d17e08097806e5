import { existsSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { foldersBelow, manifestOf } from './project-files.ts'

export const PACKAGE_MANAGERS = /^(npm|pnpm|yarn|bun|deno)$/

const FOLDER_OPTIONS = ['--prefix', '-C', '--dir', '--cwd']
const PACKAGE_OPTIONS = ['--filter', '-F', '--workspace', '-w']

export interface ScriptCall {
  /** Undefined where the call names a package that was not found. */
  dir: string | undefined
  /** The folder or package that the call names, as it was written. */
  target: string
  /** The script or program, then its arguments. */
  words: string[]
  isExec: boolean
}

function packageFolder(root: string, dir: string, name: string): string | undefined {
  const bare = name.replace(/^\.{3}|\.{3}$/g, '')
  if (existsSync(resolve(dir, bare, 'package.json'))) return resolve(dir, bare)
  return foldersBelow(root).find((folder) => {
    const own = manifestOf(folder)?.name
    return own !== undefined && (own === bare || basename(own) === bare)
  })
}

/** Reads a package manager's arguments: which script or program it runs, and where. */
export function readScriptCall(manager: string, args: string[], root: string, cwd: string): ScriptCall {
  const call: ScriptCall = { dir: cwd, target: '', words: [], isExec: false }
  const rest = [...args]
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [option = '', attached] = arg.split(/=(.*)/s, 2)
    // To pnpm, `-w` means the workspace's root and takes no value.
    const namesPackage = PACKAGE_OPTIONS.includes(option) && !(option === '-w' && manager === 'pnpm')
    const isFirst = call.words.length === 0
    if (arg === '--') call.words.push(...rest.splice(0))
    else if (FOLDER_OPTIONS.includes(option)) {
      call.target = attached ?? rest.shift() ?? ''
      call.dir = resolve(cwd, call.target)
    } else if (namesPackage || (isFirst && arg === 'workspace')) {
      call.target = attached ?? rest.shift() ?? ''
      call.dir = packageFolder(root, cwd, call.target)
    } else if (isFirst && /^(exec|dlx|x)$/.test(arg)) call.isExec = true
    else if (!isFirst || !/^(-|(run|run-script|task)$)/.test(arg)) call.words.push(arg)
  }
  return call
}
