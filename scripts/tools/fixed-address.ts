import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'

/** Places in the header of a 64-bit ELF file. */
const AT = { type: 16, machine: 18, segments: 32, segmentSize: 54, segmentCount: 56 }
const TYPE = { fixed: 2, movable: 3 }
const SEGMENT = { none: 0, loader: 3 }
const X86_64 = 62

export function fixedCopyOf(program: string): string {
  return join(dirname(program), 'fixed-address', basename(program))
}

/**
 * Writes a copy of a Go program that starts at a fixed address, as HashiCorp's own release of Terraform does. The
 * program must need no shared library. Builds for other systems, and those that are fixed already, get no copy.
 *
 * conda-forge's builds can start at any address, so Linux's loader first rewrites half a million pointers, which is
 * over a third of a start. Go has already written each pointer for the address that it linked the program at. So the
 * copy differs in two bytes of its header, and in no code.
 */
export function writeFixedCopy(program: string): void {
  const bytes = readFileSync(program)
  const read = (place: number): number => bytes.readUInt16LE(place)
  const isElf = bytes.toString('latin1', 0, 4) === '\x7fELF'
  if (!isElf || read(AT.machine) !== X86_64 || read(AT.type) !== TYPE.movable) return
  bytes.writeUInt16LE(TYPE.fixed, AT.type)
  for (let index = 0; index < read(AT.segmentCount); index++) {
    const segment = Number(bytes.readBigUInt64LE(AT.segments)) + index * read(AT.segmentSize)
    if (bytes.readUInt32LE(segment) === SEGMENT.loader) bytes.writeUInt32LE(SEGMENT.none, segment)
  }
  mkdirSync(dirname(fixedCopyOf(program)))
  writeFileSync(fixedCopyOf(program), bytes, { mode: 0o755 })
}
