import { useQuery } from '@tanstack/react-query'
import type { FrozenFile } from '@workbench/shared/team'
import type { parse } from 'papaparse'
import type { ReactNode } from 'react'
import { loadAsset } from '../../../lib/assets.ts'
import { download } from '../../../lib/download.ts'
import { useFrozen } from '../../../lib/queries.ts'
import { baseName } from '../../../lib/text.ts'
import { Button } from '../../../ui/button.tsx'
import { Card, Disclosure } from '../../../ui/layout.tsx'
import { Markdown } from '../../../ui/markdown/markdown.tsx'
import { Screenshot } from '../../../ui/screenshot.tsx'
import { Loaded } from '../../../ui/states.tsx'
import { t } from '../messages.ts'
import { tableOf } from './csv.ts'

const LARGEST_MARKDOWN = 300_000
const MAX_LINES = 2000

function formatSize(bytes: number): string {
  const [size, unit] = bytes >= 1e6 ? [1e6, 'MB'] : bytes >= 1e3 ? [1e3, 'kB'] : [1, 'B']
  return `${Number((bytes / size).toFixed(1))} ${unit}`
}

function Table({ name, rows: [head = [], ...rows] }: { name: string; rows: string[][] }): ReactNode {
  const cells = (Cell: 'th' | 'td', row: string[]): ReactNode =>
    row.map((cell, column) => <Cell key={column}>{cell}</Cell>)
  return (
    <div className="wb-file-scroll" tabIndex={0}>
      <table aria-label={name}>
        <thead>
          <tr>{cells('th', head)}</tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>{cells('td', row)}</tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

async function render(name: string, bytes: Blob): Promise<ReactNode> {
  const text = await bytes.text()
  if (text.includes('\0') || text.includes('\uFFFD')) return <small>{t('noPreview')}</small>
  if (/\.(md|markdown)$/i.test(name) && text.length < LARGEST_MARKDOWN)
    return <Markdown text={text} file={name} />
  if (/\.[ct]sv$/i.test(name)) {
    const { rows, cut } = tableOf(await loadAsset<typeof parse>('papaparse'), text)
    return (
      <>
        <Table name={name} rows={rows} />
        {cut && <small>{t('cut')}</small>}
      </>
    )
  }
  const lines = text.trimEnd().split(/\r?\n/, MAX_LINES + 1)
  return (
    <>
      <ol className="wb-file-scroll wb-mono" tabIndex={0}>
        {lines.slice(0, MAX_LINES).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
      {lines.length > MAX_LINES && <small>{t('cut')}</small>}
    </>
  )
}

function TextPreview({ file: { name, hash }, bytes }: { file: FrozenFile; bytes: Blob }): ReactNode {
  const preview = useQuery({
    queryKey: ['preview', hash, name],
    queryFn: () => render(name, bytes),
    staleTime: 'static',
    structuralSharing: false,
  })
  return <Loaded query={preview}>{(node) => node}</Loaded>
}

function Preview({ file }: { file: FrozenFile }): ReactNode {
  const frozen = useFrozen(file.hash)
  return (
    <Loaded query={frozen}>
      {(bytes) => (
        <>
          {/\.(png|jpe?g|gif|webp|avif|bmp)$/i.test(file.name) ? (
            <Screenshot name={file.name} bytes={frozen} />
          ) : (
            <TextPreview file={file} bytes={bytes} />
          )}
          <div>
            <Button icon="download" onClick={() => download(baseName(file.name), bytes)}>
              {t('download')}
            </Button>
          </div>
        </>
      )}
    </Loaded>
  )
}

/** Files as they were when they were handed over, whatever has become of them since. */
export function FrozenFiles({ files }: { files: FrozenFile[] }): ReactNode {
  return files.map((file) => (
    <Card key={file.name} rows>
      <Disclosure
        startsOpen
        summary={
          <>
            <span className="wb-mono wb-grow wb-truncate">{file.name}</span>
            <small title={`SHA-256 ${file.hash}`}>{formatSize(file.bytes)}</small>
          </>
        }
      >
        <Preview file={file} />
      </Disclosure>
    </Card>
  ))
}
