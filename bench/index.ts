// npm run bench [NAME...]: prints the tables of docs/performance.md. It is no test, and needs a quiet machine.
// BENCH_ROUNDS sets the number of rounds, and BENCH_AGAINST the folder of another build to compare the speed with.
import { cpus } from 'node:os'
import { cleanUp, tempFolder } from '../__tests__/support/cleanup.js'
import { startMinio } from '../__tests__/support/minio.js'
import { writeAction } from '../scripts/build/write.js'
import { installTools } from '../scripts/tools/install.js'
import { howToGet } from '../scripts/tools/store.js'
import { rowNameOf } from '../scripts/tools/table.js'
import { changed } from './changed.js'
import { row } from './measure.js'
import { setup } from './setup.js'
import { list, refusals, sizes } from './size.js'
import { aws, install, small, stack } from './speed.js'

const TABLES = [
  {
    head: ['Work', 'Mayfly (s)', 'The other (s)', 'Ratio', 'Target'],
    parts: { aws, small, stack, changed, install, list, setup },
  },
  { head: ['Size', 'Own time at a tenth (s)', 'Own time (s)', 'Growth', 'Own memory'], parts: { sizes } },
  { head: ['Past a limit', 'Refused with', 'After (s)'], parts: { refusals } },
]
const known = TABLES.flatMap(({ parts }) => Object.keys(parts))
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known
if (!wanted.every((name) => known.includes(name))) throw new Error(`The benchmarks are ${known.join(', ')}.`)

const tools = [
  'terraform',
  'terragrunt',
  'minio',
  'node-24',
  ...(wanted.includes('aws') ? ['moto', 'provider-aws'] : []),
]
const missing = await installTools(tools.map(rowNameOf))
if (missing.length > 0) throw new Error(`Missing: ${missing.join(', ')}. To get them, ${howToGet(missing)}.`)

try {
  process.env.TEST_BUILD = await writeAction(tempFolder('action'))
  const minio = await startMinio()
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}`)
  for (const { head, parts } of TABLES) {
    const chosen = Object.entries(parts).filter(([name]) => wanted.includes(name))
    if (chosen.length === 0) continue
    console.log()
    row(...head)
    row(...head.map(() => '---'))
    for (const [, measure] of chosen) await measure(minio)
  }
} finally {
  await cleanUp()
}
