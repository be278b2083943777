import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const tasks: (() => unknown)[] = []

/** Runs when the test file ends, the latest first, whether or not its tests passed. */
export function atEnd(task: () => unknown) {
  tasks.push(task)
}

export async function cleanUp() {
  for (const task of tasks.splice(0).reverse()) await task()
}

/** Outside the checkout, and gone when the test file ends unless KEEP_TEMP is set. */
export function tempFolder(label = 'test'): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), `mayfly-${label}-`)))
  if (process.env.KEEP_TEMP) console.error(`Keeping ${folder}`)
  else atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}
