/** A configuration file cannot be left out of a snapshot, so a credential that is written into it is cut out. */
export interface Gapped {
  content: Buffer
  /** The offsets in `content` at which something is missing. */
  gaps: number[]
}

/** Such a word (`postgres`) may also be a type or a name, so it is cut only where it is a whole value. */
const ORDINARY = /^[^]{0,7}$|^[a-z_-]{0,15}$/i

/** One character a byte, so that offsets are bytes and nothing is lost in decoding. */
function bytes(text: string | Buffer): string {
  return Buffer.from(text).toString('latin1')
}

export function cutOut(content: Buffer, credentials: string[]): Gapped {
  const text = bytes(content)
  const patterns = credentials
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)].map(bytes))
    .filter((form) => form !== '' && text.includes(form))
    .sort((a, b) => b.length - a.length)
    .map((form) => {
      const literal = form.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
      return ORDINARY.test(form) ? `${literal}(?<=[=:]\\s*"${literal})(?=")` : literal
    })
  if (patterns.length === 0) return { content, gaps: [] }
  const pieces = text.split(new RegExp(patterns.join('|')))
  let offset = 0
  return {
    content: Buffer.from(pieces.join(''), 'latin1'),
    gaps: pieces.slice(0, -1).map(({ length }) => (offset += length)),
  }
}

/** Whether `whole` is the same file, with anything in its gaps. */
export function fills(whole: Buffer, { content, gaps }: Gapped): boolean {
  const pieces = [0, ...gaps].map((start, index) => content.subarray(start, gaps[index]))
  let position = 0
  return pieces.every((piece, index) => {
    let found = index === 0 ? 0 : whole.indexOf(piece, position)
    if (index === gaps.length) found = whole.length - piece.length
    if (found < position) return false
    position = found + piece.length
    return whole.subarray(found, position).equals(piece)
  })
}
