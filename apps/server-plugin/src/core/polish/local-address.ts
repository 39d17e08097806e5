import { BlockList, isIP } from 'node:net'

const LOOPBACK = new BlockList()
LOOPBACK.addSubnet('127.0.0.0', 8)
LOOPBACK.addAddress('::1', 'ipv6')

export function isListed(list: BlockList, address: string): boolean {
  return isIP(address) !== 0 && list.check(address, isIP(address) === 6 ? 'ipv6' : 'ipv4')
}

/** Whether a host name, or an address with or without brackets, always means this machine. */
export function isLoopback(host: string): boolean {
  return /(^|\.)localhost$/.test(host) || isListed(LOOPBACK, host.replace(/^\[|\]$/g, ''))
}
