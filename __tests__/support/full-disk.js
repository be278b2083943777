// Loaded into a step through NODE_OPTIONS. While the file FULL_DISK_FLAG exists, RUNNER_TEMP behaves as a full disk
// does: a file can be created, and nothing can be written to it, by the step or by a program that it starts.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import process from 'node:process'

const { existsSync, closeSync, openSync, writeFileSync } = fs
const { FULL_DISK_FLAG: flag, RUNNER_TEMP: temp } = process.env
const isFull = (path) => typeof path === 'string' && path.startsWith(temp) && existsSync(flag)

fs.openSync = (path, flags, ...rest) => {
  const file = openSync(path, flags, ...rest)
  if (flags !== 'w' || !isFull(path)) return file
  closeSync(file)
  return openSync('/dev/full', 'w')
}

fs.writeFileSync = (path, content, ...rest) => {
  if (!isFull(path)) return writeFileSync(path, content, ...rest)
  writeFileSync(path, '', ...rest)
  writeFileSync('/dev/full', content)
}

syncBuiltinESMExports()
