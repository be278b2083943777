/** A node of a radix tree: `label` is the text on the edge that leads to it. */
interface Node {
  label: string
  ends: boolean
  next?: Map<number, Node>
}

/** A start and an end, which is exclusive. */
export type Range = [number, number]

const WINDOW = 4
const FILTER_BITS = 20
// A long string is stored as pieces. That bounds the work at each position of a text, however
// repetitive both are, and finds most of a string that someone else has cut short.
const PIECE = 128

/**
 * Finds any of many strings in one pass. Aho-Corasick and regular expressions would have to be rebuilt
 * after each addition, and here additions and searches alternate.
 */
export class Matcher {
  private readonly root: Node = { label: '', ends: false }
  /** Whether some string may start with a window of characters; most positions get no further. */
  private readonly filter = new Uint8Array(1 << FILTER_BITS)
  /** The first characters of the strings that are shorter than a window. */
  private readonly shortStarts = new Set<number>()
  private isEmpty = true

  add(text: string): void {
    if (text === '') return
    this.isEmpty = false
    for (let start = 0; start + PIECE < text.length; start += PIECE) {
      this.insert(text.slice(start, start + PIECE))
    }
    this.insert(text.slice(-PIECE))
  }

  /** Where the strings are, in order. Those that overlap or touch make one range. */
  find(text: string): Range[] {
    const ranges: Range[] = []
    if (this.isEmpty) return ranges
    const { filter, shortStarts } = this
    const hasShort = shortStarts.size > 0
    const lastWindow = text.length - WINDOW
    for (let start = 0; start < text.length; start++) {
      const likely = start <= lastWindow && filter[slot(text, start)] === 1
      if (!likely && !(hasShort && shortStarts.has(text.charCodeAt(start)))) continue
      const end = this.longestAt(text, start)
      if (end === start) continue
      const last = ranges.at(-1)
      if (last && start <= last[1]) last[1] = Math.max(last[1], end)
      else ranges.push([start, end])
    }
    return ranges
  }

  private longestAt(text: string, start: number): number {
    let end = start
    let position = start
    let node = this.root.next?.get(text.charCodeAt(position))
    while (node && text.startsWith(node.label, position)) {
      position += node.label.length
      if (node.ends) end = position
      node = node.next?.get(text.charCodeAt(position))
    }
    return end
  }

  private insert(text: string): void {
    if (text.length < WINDOW) this.shortStarts.add(text.charCodeAt(0))
    else this.filter[slot(text, 0)] = 1
    let node = this.root
    for (let rest = text; rest !== ''; rest = rest.slice(node.label.length)) {
      node.next ??= new Map()
      const child = node.next.get(rest.charCodeAt(0)) ?? { label: rest, ends: false }
      node.next.set(rest.charCodeAt(0), child)
      if (!rest.startsWith(child.label)) split(child, rest)
      node = child
    }
    node.ends = true
  }
}

/** Ends the node's label where it parts from the text. */
function split(node: Node, text: string): void {
  let shared = 1
  while (node.label[shared] === text[shared]) shared++
  const tail: Node = { label: node.label.slice(shared), ends: node.ends, next: node.next }
  node.label = node.label.slice(0, shared)
  node.ends = false
  node.next = new Map([[tail.label.charCodeAt(0), tail]])
}

function slot(text: string, at: number): number {
  const window =
    (text.charCodeAt(at) << 24) ^
    (text.charCodeAt(at + 1) << 16) ^
    (text.charCodeAt(at + 2) << 8) ^
    text.charCodeAt(at + 3)
  return Math.imul(window, 0x9e3779b1) >>> (32 - FILTER_BITS)
}
