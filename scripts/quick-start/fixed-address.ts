/** Places in the header of a 64-bit ELF file. */
const AT = { type: 16, machine: 18, segments: 32, segmentSize: 54, segmentCount: 56 }
const TYPE = { fixed: 2, movable: 3 }
const SEGMENT = { none: 0, loader: 3 }
const X86_64 = 62

/**
 * Changes a Go program so that it starts at a fixed address, as HashiCorp's own release of Terraform does. It must need
 * no shared library. Gives undefined for a build for another system, and for one that is fixed already.
 *
 * conda-forge's builds can start at any address, so Linux's loader first rewrites half a million pointers, which is
 * over a third of a start. Go has already written each pointer for the address that it linked the program at. So only
 * two bytes of the header change, and no code.
 */
export function atFixedAddress(bytes: Buffer): Buffer | undefined {
  const read = (place: number): number => bytes.readUInt16LE(place)
  const isElf = bytes.toString('latin1', 0, 4) === '\x7fELF'
  if (!isElf || read(AT.machine) !== X86_64 || read(AT.type) !== TYPE.movable) return undefined
  bytes.writeUInt16LE(TYPE.fixed, AT.type)
  for (let index = 0; index < read(AT.segmentCount); index++) {
    const segment = Number(bytes.readBigUInt64LE(AT.segments)) + index * read(AT.segmentSize)
    if (bytes.readUInt32LE(segment) === SEGMENT.loader) bytes.writeUInt32LE(SEGMENT.none, segment)
  }
  return bytes
}
