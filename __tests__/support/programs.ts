import { existsSync } from 'node:fs'
import { join, relative } from 'node:path'
import { folderOf, howToGet, programOf, receiptOf, storeFolder } from '../../scripts/tools/store.js'
import { rowNameOf, type TestTool } from '../../scripts/tools/table.js'

export type { TestTool }

/** `test:quick` sees none, so a test that uses a tool outside `describeWith` fails on every machine. */
export function hasTool(tool: TestTool): boolean {
  return !process.env.QUICK_TESTS && receiptOf(rowNameOf(tool)) !== undefined
}

/** The tool's main program, or another that comes with it: `toolPath('postgresql', 'initdb')`. */
export function toolPath(tool: TestTool, program?: string): string {
  const path = programOf(installed(tool), program)
  if (!path) throw new Error(`${tool} has no program ${program ?? 'of its own'}.`)
  return quickCopyOf(path)
}

export function toolVersion(tool: TestTool): string {
  return receiptOf(installed(tool))!.version
}

/** A folder for `filesystem_mirror` or `-plugin-dir`. */
export function providerMirror(tool: TestTool = 'providers'): string {
  return quickCopyOf(join(folderOf(installed(tool)), 'plugins'))
}

/** `npm test` makes these, and the benchmark does not. */
function quickCopyOf(path: string): string {
  const copy = process.env.TEST_COPIES && join(process.env.TEST_COPIES, relative(storeFolder(), path))
  return copy && existsSync(copy) ? copy : path
}

function installed(tool: TestTool) {
  const name = rowNameOf(tool)
  if (!hasTool(name)) throw new Error(`${name} is not installed: ${howToGet([name])}.`)
  return name
}
