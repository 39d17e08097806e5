import type { ClientContext } from './context.ts'

/** The kit comes first, so that a view's rule wins over an equally specific one of the kit. */
const SHEETS = [
  import.meta.glob<string>('../ui/**/*.css', { query: '?inline', import: 'default', eager: true }),
  import.meta.glob<string>('../{dsh,shell,features}/**/*.css', {
    query: '?inline',
    import: 'default',
    eager: true,
  }),
]

export function addStyles(ctx: ClientContext): void {
  ctx.effect(() => {
    const style = document.createElement('style')
    // DSH gives an unmarked sheet to the next plugin that loads, and removes it with that one.
    style.dataset.plugin = 'dsh-workbench'
    style.textContent = SHEETS.flatMap(Object.values).join('\n')
    document.head.append(style)
    return () => style.remove()
  })
}
