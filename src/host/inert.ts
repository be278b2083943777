// The runner compares by culture, which skips invisible characters. So they neither hide a command
// from it nor defuse one: only a visible change does.
const UNSEEN = String.raw`\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}`
const COMMAND = new RegExp(String.raw`^([\t\p{Zs}${UNSEEN}]*:)[${UNSEEN}]*(?=:)`, 'gmu')
const OLD_COMMAND = new RegExp(String.raw`#[${UNSEEN}]*#[${UNSEEN}]*\[`, 'gu')

/**
 * Printable text in which a runner finds no command. It obeys `::` at the start of a line, also after
 * spaces, and the older `##[` anywhere in one.
 */
export function inert(text: string): string {
  return text.replace(COMMAND, '$1 ').replace(OLD_COMMAND, '## [')
}

/** One line of JSON that means the same, and that neither a runner nor a terminal acts on. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value)
    .replace(OLD_COMMAND, (found) => found.slice(0, -1) + escaped('['))
    .replace(/[\p{Cc}\u2028\u2029]/gu, escaped)
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}
