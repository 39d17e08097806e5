const OLDEST_NODE = 26

/** DSH itself starts on older releases, where our code would fail later and name no cause. */
export function requireNode(): void {
  const release = process.versions.node
  if (parseInt(release) < OLDEST_NODE)
    throw new Error(`Node ${OLDEST_NODE} or later is needed, and this is Node ${release}.`)
}
