import { readFileSync, rmSync, writeFileSync } from 'node:fs'

/** Places in the header of a 64-bit ELF file. */
const AT = { type: 16, machine: 18, segments: 32, segmentSize: 54, segmentCount: 56 }
const TYPE = { fixed: 2, movable: 3 }
const SEGMENT = { none: 0, loader: 3 }
const X86_64 = 62

/**
 * Makes a Go program that needs no shared library start at a fixed address, as HashiCorp's own release does.
 *
 * conda-forge's builds can start at any address, so Linux's loader first rewrites half a million pointers, which is
 * over a third of a start of Terraform. Go has already written each pointer for the address that it linked the program
 * at. So this changes two bytes of the header and no code. It leaves the builds for other systems as they are.
 */
export function startAtFixedAddress(program: string): void {
  const bytes = readFileSync(program)
  const read = (place: number): number => bytes.readUInt16LE(place)
  const isElf = bytes.toString('latin1', 0, 4) === '\x7fELF'
  if (!isElf || read(AT.machine) !== X86_64 || read(AT.type) !== TYPE.movable) return
  bytes.writeUInt16LE(TYPE.fixed, AT.type)
  for (let index = 0; index < read(AT.segmentCount); index++) {
    const segment = Number(bytes.readBigUInt64LE(AT.segments)) + index * read(AT.segmentSize)
    if (bytes.readUInt32LE(segment) === SEGMENT.loader) bytes.writeUInt32LE(SEGMENT.none, segment)
  }
  // The file may be a hard link into micromamba's cache, which must stay as it is.
  rmSync(program)
  writeFileSync(program, bytes, { mode: 0o755 })
}
