import { inChinese } from '@workbench/shared/chinese'
import { useHost } from './host.ts'

/** A name or reason from a record, in the person's language if the server worded it. Other text stays as it is. */
export function localized(text: string): string {
  return useHost.getState().locale === 'en' ? text : (inChinese(text) ?? text)
}

/** The same for why a try, a research run or a polish unit ended, line by line: a program's output may follow. */
export function localizedReason(text: string): string {
  return useHost.getState().locale === 'en'
    ? text
    : text.replace(/.+/g, (line) => inChinese(line, 'reason') ?? line)
}
