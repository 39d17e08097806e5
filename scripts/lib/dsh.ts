import { join } from 'node:path'
import { CHECKOUT } from './checkout.ts'

/** The pinned DSH. It is run by path, as a shell shim would stand between us and its signals. */
export const DSH_BIN = join(CHECKOUT, 'node_modules', '@deepseek-ai', 'dsh', 'lib', 'bin.js')

/** DSH prints its address once every route is mounted. */
export const READY_LINE = /^dsh web: (http\S+)/m
export const PAIRING_LINE = /^Workbench pairing link \(one use\): (http\S+)/m
