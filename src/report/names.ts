import { type Block, inUnit, type Line, list, type Source, table, unitCell } from './blocks.js'
import { failuresOf, number } from './facts.js'

/** The failure or warning about collisions gives the remedies, and leaves the list to this table. */
export function collisions({ result, showValues }: Source): Block[] {
  const rows = result.units.flatMap((unit) =>
    (unit.nameCollisions ?? []).map(({ address, attribute, value, evidence }): Line[] => [
      unitCell(unit, result),
      [{ code: address }],
      codeCell(attribute),
      showValues ? codeCell(value) : [],
      // The evidence may quote a provider's error, and that a value.
      showValues ? [evidence] : [],
    ]),
  )
  const isRefused = failuresOf(result).some(({ failure }) => failure.reason === 'name-collision')
  const title = titleOf(isRefused ? 'Name collisions' : 'Warning: name collisions', rows.length)
  const head = ['Unit', 'Resource', 'Attribute', 'Value', 'How we know']
  return table({ topic: 'name collisions', title }, head, rows)
}

export function renames({ result, showValues }: Source): Block[] {
  const rows = result.units.flatMap((unit) =>
    (unit.renames ?? []).map(({ address, attribute, from, to }): Line[] => [
      unitCell(unit, result),
      [{ code: address }],
      codeCell(attribute),
      ...(showValues ? [codeCell(from), to === undefined ? ['(known after apply)'] : codeCell(to)] : []),
    ]),
  )
  const title = [...titleOf('Renamed', rows.length), ' by ', { code: 'unique-names' }]
  const head = ['Unit', 'Resource', 'Attribute', 'From', 'To']
  return table({ topic: 'renamed resources', title, folded: 'in-markdown' }, head, rows)
}

export function skippedResources({ result }: Source): Block[] {
  const items = result.units.flatMap((unit) =>
    (unit.skippedResources ?? []).map((address) => [{ code: address }, ...inUnit(unit, result)]),
  )
  const title = [...titleOf('Left out', items.length), ' by ', { code: 'skip-resources' }]
  return list({ topic: 'skipped resources', title }, items)
}

function titleOf(words: string, count: number): Line {
  return [{ strong: words }, ` (${number(count)})`]
}

function codeCell(text: string): Line {
  return text === '' ? [] : [{ code: text }]
}
