#!/usr/bin/env node
// The `bin`. The CLI behind it is CommonJS, and this file imports nothing: an ES import of a Node module first
// loads all that the module offers lazily, such as streams and Web Crypto, a quarter of the time of `runs verify`.
process.getBuiltinModule('node:module').createRequire(import.meta.url)('./cli.cjs')

export {}
