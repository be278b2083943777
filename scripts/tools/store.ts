import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { ROOT } from '../root.js'
import { type RowName, TOOLS } from './table.js'

/** Written last, so that a tool whose installation broke off counts as missing. */
interface Receipt {
  packages: string[]
  version: string
}

export const EXE = process.platform === 'win32' ? '.exe' : ''

/** With links resolved, because conda packages have their folder's name written into them. */
export function storeFolder(): string {
  const folder = join(ROOT, '.tools')
  mkdirSync(folder, { recursive: true })
  return realpathSync(folder)
}

export function folderOf(name: RowName): string {
  return join(storeFolder(), name)
}

/** None when the tool is missing, or was installed from a row that has changed since. */
export function receiptOf(name: RowName): Receipt | undefined {
  const file = join(folderOf(name), 'receipt.json')
  if (!existsSync(file)) return undefined
  const receipt = JSON.parse(readFileSync(file, 'utf8')) as Receipt
  return receipt.packages.join() === TOOLS[name].packages.join() ? receipt : undefined
}

export function writeReceipt(name: RowName, version: string): void {
  const file = join(folderOf(name), 'receipt.json')
  writeFileSync(`${file}.new`, JSON.stringify({ packages: TOOLS[name].packages, version }))
  renameSync(`${file}.new`, file)
}

export function programOf(name: RowName, program = TOOLS[name].program ?? name): string | undefined {
  const folders = ['bin', 'sbin', 'Library/bin', 'Scripts', '.'].map((sub) => join(folderOf(name), sub))
  return findIn(folders, program)
}

export function onPath(program: string): string | undefined {
  return findIn((process.env.PATH ?? '').split(delimiter).filter(Boolean), program)
}

/** Whether this run must fail, rather than skip, without the tool. */
export function isRequired(name: RowName): boolean {
  const { onDemand, everywhere } = TOOLS[name]
  if (!process.env.REQUIRE_TOOLS || onDemand) return false
  return process.platform === 'linux' || everywhere === true
}

export function howToGet(names: RowName[]): string {
  return `install micromamba, then run "npm run tools -- ${names.join(' ')}"`
}

function findIn(folders: string[], program: string): string | undefined {
  return folders.map((folder) => join(folder, program + EXE)).find((file) => existsSync(file))
}
