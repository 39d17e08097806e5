import { relative, sep } from 'node:path'
import { definePlugin, defineRule, type ESTree } from '@oxlint/plugins'
import { CHECKOUT } from '../lib/checkout.ts'
import { importProblem } from './import-rules.ts'

/** `no-restricted-imports` sees only a specifier's text, which for a relative path does not tell the layer. */
const importDirection = defineRule({
  create(context) {
    const file = relative(CHECKOUT, context.filename).replaceAll(sep, '/')
    function check(source: ESTree.Expression | null, kind?: string): void {
      if (source?.type !== 'Literal' || typeof source.value !== 'string') return
      const message = importProblem({ file, specifier: source.value, isTypeOnly: kind === 'type' })
      if (message) context.report({ node: source, message })
    }
    return {
      ImportDeclaration: (node) => check(node.source, node.importKind),
      ExportNamedDeclaration: (node) => check(node.source, node.exportKind),
      ExportAllDeclaration: (node) => check(node.source, node.exportKind),
      ImportExpression: (node) => check(node.source),
      TSImportType: (node) => check(node.source, 'type'),
    }
  },
})

export default definePlugin({ meta: { name: 'workbench' }, rules: { 'import-direction': importDirection } })
