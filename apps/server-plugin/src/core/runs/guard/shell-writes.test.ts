import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { shellWrites } from './shell-writes.ts'

const paths = (script: string) =>
  shellWrites(script, '/w').map(({ path, whole }) => (whole ? `${path}/**` : path))

test.each([
  ['echo x > a.md', '/w/a.md'],
  ['echo x>>"my dir/a.md"', '/w/my dir/a.md'],
  ['make 2> a.md', '/w/a.md'],
  ['make &> a.md', '/w/a.md'],
  ['echo x >| a.md', '/w/a.md'],
  ['cat <<EOF > a.md\nbody\nEOF', '/w/a.md'],
  ['printf x | tee -a a.md', '/w/a.md'],
  ['cd run && sed -Ei s/a/b/ a.md', '/w/run/a.md'],
  ['R=run/1\r\nsudo truncate -s0 $R/a.md # empty it', '/w/run/1/a.md'],
  ['cp /tmp/a.md run/', '/w/run/a.md'],
  ['mv a.md b.md', '/w/a.md/**'],
  ['git rm -r run', '/w/run/**'],
  ['bash -c "rm a.md"', '/w/a.md/**'],
  ['if true; then rm \\\n a.md; fi', '/w/a.md/**'],
  [`python3 -c "open('.recursive/a.md', 'w').write('x')"`, '/w/.recursive/a.md'],
  ['Set-Content -Path a.md -Value x', '/w/a.md'],
])('%j writes %s', (script, path) => {
  expect(paths(script)).toContain(path)
})

test.each([
  'cat a.md | grep x',
  'sed -n 1,5p a.md 2>&1',
  'echo "rm a.md > b.md"',
  'git rm --cached a.md',
  'git commit -m "touch a.md"',
  '# rm a.md',
  "cat <<'EOF'\n> a.md\nrm a.md\nEOF",
  `node -e "fs.readFileSync('.recursive/a.md')"`,
  'wc -l < a.md',
])('%j writes nothing', (script) => {
  expect(paths(script)).toEqual([])
})

test('a copy writes its destination and not its source', () => {
  expect(paths('cp run/a.md copy.md')).not.toContain('/w/run/a.md')
})

test('no script makes it throw', async () => {
  const piece = fc.constantFrom(
    'rm',
    'cd',
    'sh -c',
    'a*',
    '[',
    '>',
    '<<E',
    'E',
    '"',
    "'",
    '${',
    '$(',
    ')',
    '\\',
    '\n',
    ' ',
    ';',
    '#',
    'x=',
    '\0',
    'constructor',
  )
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 12 }), (pieces) => Array.isArray(paths(pieces.join(' ')))),
    { seed: 1, numRuns: 2000 },
  )
})
