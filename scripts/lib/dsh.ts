import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { CHECKOUT } from './checkout.ts'

/** The folder in which DSH is installed: this checkout, with its pinned release, unless the setting names another. */
const INSTALL_DIR = resolve(process.env.INIT_CWD ?? '.', process.env.WORKBENCH_DSH_DIR || CHECKOUT)
const PACKAGE_DIR = join(INSTALL_DIR, 'node_modules', '@deepseek-ai', 'dsh')

function readManifest(): { version: string; bin: { dsh: string } } {
  const path = join(PACKAGE_DIR, 'package.json')
  if (!existsSync(path))
    throw new Error(
      `${INSTALL_DIR} has no node_modules/@deepseek-ai/dsh. Install it there, or unset WORKBENCH_DSH_DIR.`,
    )
  return JSON.parse(readFileSync(path, 'utf8'))
}

const { version, bin } = readManifest()

export const DSH_VERSION = version
/** It is run by path, as a shell shim would stand between us and its signals. */
export const DSH_BIN = join(PACKAGE_DIR, bin.dsh)

/** DSH prints its address once every route is mounted. */
export const READY_LINE = /^dsh web: (http\S+)/m
export const PAIRING_LINE = /^Workbench pairing link \(one use\): (http\S+)/m

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
/** How long DSH gets to clean up after one of them. */
export const DSH_SHUTDOWN_MS = 5000
