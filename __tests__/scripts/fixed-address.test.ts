import { atFixedAddress } from '../../scripts/quick-start/fixed-address.js'

const [FIXED, MOVABLE] = [2, 3]
const [X86_64, ARM_64] = [62, 183]
const [NONE, CODE, LOADER] = [0, 1, 3]

/** The header of an ELF file, with segments of these types. */
function elf(type: number, machine: number, segments: number[]) {
  const bytes = Buffer.alloc(64 + 56 * segments.length, 0xaa)
  bytes.write('\x7fELF', 'latin1')
  bytes.writeUInt16LE(type, 16)
  bytes.writeUInt16LE(machine, 18)
  bytes.writeBigUInt64LE(64n, 32)
  bytes.writeUInt16LE(56, 54)
  bytes.writeUInt16LE(segments.length, 56)
  segments.forEach((segment, index) => bytes.writeUInt32LE(segment, 64 + 56 * index))
  return bytes
}

test.each([
  ['a movable program', elf(MOVABLE, X86_64, [CODE, LOADER, CODE]), elf(FIXED, X86_64, [CODE, NONE, CODE])],
  ['one that is fixed already', elf(FIXED, X86_64, [LOADER]), undefined],
  ['one for another processor', elf(MOVABLE, ARM_64, [LOADER]), undefined],
  ['a script', Buffer.from('#!/bin/sh\n'), undefined],
])('%s is changed only if that helps', (_name, original, expected) => {
  expect(atFixedAddress(original)).toEqual(expected)
})
