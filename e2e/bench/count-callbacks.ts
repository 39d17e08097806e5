// Loaded into DSH with `--import`. On SIGUSR2 it prints how many of the plugin's timers, watchers, sockets
// and file operations have called back since the last time.
import { createHook } from 'node:async_hooks'

const PLUGIN_CODE = /dsh-workbench[/\\]dist/

// DSH's children must not count too.
delete process.env.NODE_OPTIONS
Error.stackTraceLimit = 50

const ours = new Set<number>()
let calls = 0
createHook({
  init(id, kind) {
    if (kind !== 'PROMISE' && PLUGIN_CODE.test(new Error().stack!)) ours.add(id)
  },
  before(id) {
    if (ours.has(id)) calls++
  },
}).enable()

process.on('SIGUSR2', () => {
  console.log(`callbacks ${calls}`)
  calls = 0
})
