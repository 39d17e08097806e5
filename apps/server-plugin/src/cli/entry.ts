#!/usr/bin/env node
// The `bin`. The CLI behind it is CommonJS, and this file imports nothing: an ES import of a Node module first
// loads all that the module offers lazily, such as streams and Web Crypto, a quarter of the time of `runs verify`.
const OLDEST_NODE = 22

if (parseInt(process.versions.node) >= OLDEST_NODE) {
  process.getBuiltinModule('node:module').createRequire(import.meta.url)('./cli.cjs')
} else {
  // A checkout brings its own Node, since it installs on an older one.
  const { spawnSync } = await import('node:child_process')
  const node = `${import.meta.dirname}/../node_modules/node/bin/node`
  const { status, error } = spawnSync(node, process.argv.slice(1), { stdio: 'inherit' })
  if (error)
    console.error(`dsh-workbench needs Node ${OLDEST_NODE} or later, and this is ${process.version}.`)
  process.exitCode = status ?? 2
}

export {}
