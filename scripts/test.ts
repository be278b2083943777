// npm test [-- JEST ARGUMENTS]: gets the tools, runs jest, and ends with one line of counts.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ROOT } from './root.js'
import { insistOnRequired, installTools, USUAL_TOOLS } from './tools/install.js'

interface Results {
  numPassedTests: number
  numFailedTests: number
  numRuntimeErrorTestSuites: number
  testResults: { assertionResults: { status: string; ancestorTitles: string[]; title: string }[] }[]
}

function report(results: Results): void {
  const tests = results.testResults.flatMap((file) => file.assertionResults)
  const skipped = tests.filter(({ status }) => status !== 'passed' && status !== 'failed')
  // The others were left out by a filter such as -t.
  for (const { ancestorTitles, title } of skipped.filter(({ title }) => title.startsWith('needs '))) {
    console.log(`Skipped "${ancestorTitles.join(' > ')}", which ${title}`)
  }
  // A file that cannot be loaded has no tests to fail, and must not count as nothing.
  const failed = results.numFailedTests + results.numRuntimeErrorTestSuites
  const tail = skipped.length > 0 ? `, ${skipped.length} skipped` : ''
  console.log(`${results.numPassedTests} passed, ${failed} failed${tail}`)
}

insistOnRequired(await installTools(USUAL_TOOLS))

const folder = mkdtempSync(join(tmpdir(), 'mayfly-results-'))
const file = join(folder, 'results.json')
const jest = createRequire(import.meta.url).resolve('jest/bin/jest')
const node = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning']
const args = [...node, jest, '--json', `--outputFile=${file}`, ...process.argv.slice(2)]
const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' })
if (existsSync(file)) report(JSON.parse(readFileSync(file, 'utf8')) as Results)
rmSync(folder, { recursive: true })
process.exitCode = status ?? 1
