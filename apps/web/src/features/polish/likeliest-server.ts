/** The index of the server to offer: in a monorepo the app that holds most of `changed`, else the last one used. */
export function likeliestServer(
  servers: { name: string; cwd: string }[],
  changed: string[],
  last?: string | null,
): number {
  const scores = servers.map(
    ({ name, cwd }) =>
      changed.filter((path) => path.startsWith(`${cwd}/`)).length * 2 + Number(name === last),
  )
  return Math.max(0, scores.indexOf(Math.max(...scores)))
}
