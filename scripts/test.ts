// npm test [-- JEST ARGUMENTS]: gets the tools, runs jest, and ends with one line of counts.
// With --quick first, it gets no tools and leaves out __tests__/e2e and every suite that needs a tool.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, statfsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { writeAction } from './build/write.js'
import { writeCopies } from './quick-start/copies.js'
import { buildNodeSnapshots, PLAIN_WASM } from './quick-start/node-snapshots.js'
import { ROOT } from './root.js'
import { insistOnRequired, installTools, USUAL_TOOLS } from './tools/install.js'

interface Results {
  numPassedTests: number
  numFailedTests: number
  numRuntimeErrorTestSuites: number
  testResults: { assertionResults: { status: string; ancestorTitles: string[]; title: string }[] }[]
}

const isQuick = process.argv[2] === '--quick'

function report(results: Results): void {
  const tests = results.testResults.flatMap((file) => file.assertionResults)
  const skipped = tests.filter(({ status }) => status !== 'passed' && status !== 'failed')
  // The others were left out on purpose, by --quick or by a filter such as -t.
  for (const { ancestorTitles, title } of skipped.filter(({ title }) => title.startsWith('needs '))) {
    console.log(`Skipped "${ancestorTitles.join(' > ')}", which ${title}`)
  }
  // A file that cannot be loaded has no tests to fail, and must not count as nothing.
  const failed = results.numFailedTests + results.numRuntimeErrorTestSuites
  const tail = skipped.length > 0 ? `, ${skipped.length} skipped` : ''
  console.log(`${results.numPassedTests} passed, ${failed} failed${tail}`)
}

/** Linux's folder in memory, if it is large enough. On a disk, the tests' many small files cost a twentieth more. */
function temporaryFolder(): string {
  if (process.env.TMPDIR !== undefined || !existsSync('/dev/shm')) return tmpdir()
  const { bavail, bsize } = statfsSync('/dev/shm')
  return bavail * bsize > 8 * 2 ** 30 ? '/dev/shm' : tmpdir()
}

/** Writes what the tests run into `folder`, and gives the variables by which they find it. */
async function preparePrograms(folder: string): Promise<Record<string, string>> {
  const TEST_COPIES = join(folder, 'copies')
  writeCopies(TEST_COPIES)
  return {
    TEST_COPIES,
    TEST_CLI_FLAGS: JSON.stringify([PLAIN_WASM]),
    TEST_BUILD: await writeAction(join(folder, 'action')),
    ...buildNodeSnapshots(folder),
  }
}

if (!isQuick) insistOnRequired(await installTools(USUAL_TOOLS))

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'mayfly-tests-')))
process.on('exit', () => rmSync(folder, { recursive: true }))
// Ctrl-C also reaches jest. Without a listener, Node would end at once and leave the folder.
process.on('SIGINT', () => process.exit(130))
const file = join(folder, 'results.json')
const jest = createRequire(import.meta.url).resolve('jest/bin/jest')
const node = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning', PLAIN_WASM]
const args = [...node, jest, '--json', `--outputFile=${file}`, ...process.argv.slice(isQuick ? 3 : 2)]
const env = {
  // Thousands of short Go programs run side by side. With one thread and fewer collections, each takes a quarter less.
  GOGC: '400',
  GOMAXPROCS: '1',
  // Making a certificate for each start of a provider is nearly half of a small plan's work.
  TF_DISABLE_PLUGIN_TLS: '1',
  TMPDIR: temporaryFolder(),
  NODE_COMPILE_CACHE: join(folder, 'compiled'),
  ...(isQuick ? { QUICK_TESTS: '1' } : await preparePrograms(folder)),
  ...process.env,
}
const { status } = spawnSync(process.execPath, args, { cwd: ROOT, env, stdio: 'inherit' })
if (existsSync(file)) report(JSON.parse(readFileSync(file, 'utf8')) as Results)
process.exitCode = status ?? 1
