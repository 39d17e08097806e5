/** Whether a process other than this one still runs under `pid`. */
export function isOtherLiveProcess(pid: number | null): boolean {
  if (pid === null || pid === process.pid) return false
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}
