import { once } from 'node:events'
import { readdir, readFile, readlink } from 'node:fs/promises'
import { type AddressInfo, connect, createServer } from 'node:net'

export async function isListening(port: number, host = 'localhost'): Promise<boolean> {
  const socket = connect({ port, host: host.replace(/^\[|\]$/g, '') })
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(2000) })
    return true
  } catch {
    return false
  } finally {
    socket.destroy()
  }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

const LISTEN = '0A'
const orNothing = (): string => ''

/** The working folder of the other process that listens on a port. Only Linux tells. */
export async function folderOfListener(port: number): Promise<string | undefined> {
  const tables = await Promise.all(
    ['tcp', 'tcp6'].map((name) => readFile(`/proc/net/${name}`, 'utf8').catch(orNothing)),
  )
  const sockets = tables
    .flatMap((table) => table.split('\n').map((row) => row.trim().split(/\s+/)))
    .filter(([, local = '', , state]) => state === LISTEN && Number.parseInt(local.slice(-4), 16) === port)
    .map((fields) => `socket:[${fields[9]}]`)
  if (sockets.length === 0) return undefined
  for (const pid of (await readdir('/proc')).filter(
    (name) => Number(name) > 0 && Number(name) !== process.pid,
  )) {
    const files = await readdir(`/proc/${pid}/fd`).catch((): string[] => [])
    const open = await Promise.all(files.map((file) => readlink(`/proc/${pid}/fd/${file}`).catch(orNothing)))
    if (open.some((target) => sockets.includes(target))) return readlink(`/proc/${pid}/cwd`).catch(orNothing)
  }
  return undefined
}
