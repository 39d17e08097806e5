import type { Finding } from '@workbench/shared/runs'

export function findingLine({ file, line, rule, severity, message }: Finding): string {
  return `${file}${line ? `:${line}` : ''} ${severity} [${rule}] ${message}`
}
