import { CALLER_DIR, OWN_HOME } from './lib/own-home.ts'

process.env.DSH_HOME = OWN_HOME
process.chdir(CALLER_DIR)
await import(new URL('../dist/cli.js', import.meta.url).href)
