import { realpathSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'

// The packages are links into a store, and Turbopack reads nothing above its root.
const store = realpathSync(join(import.meta.dirname, 'node_modules/next'))
let root = import.meta.dirname
while (!store.startsWith(join(root, sep))) root = dirname(root)

export default {
  turbopack: { root },
  devIndicators: false,
  agentRules: false,
  experimental: { agentUpgrade: false },
}
