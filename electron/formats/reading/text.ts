import { isUtf8 } from 'node:buffer'
import { stripVTControlCharacters } from 'node:util'
import { phrase, type Phrase } from '../../rules/phrase'
import { refuse } from '../../rules/refusal'

export type Warn = (warning: Phrase) => void

function utf16Of(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  if (first === 0xfe && second === 0xff) return 'utf-16be'
  if (first && second === 0) return 'utf-16le'
  return first === 0 && second ? 'utf-16be' : undefined
}

/** What the accents of DOS and old Macs look like in Windows-1252, and UTF-8 that was read as it. */
const GARBLED = /\p{L}*(?:[‚ƒˆŽŠ‡\u0081\u008d\u008f\u0090\u009d\ufffd]|Ã[\u00a0-\u00bf‰])\p{L}*/u

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

/** Some lines of a file that was added to by two programs may be UTF-8, and others not. */
function decodeByLine(bytes: Uint8Array): string {
  const western = new TextDecoder('windows-1252')
  const lines = []
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(0x0a, start) + 1 || bytes.length
    const line = bytes.subarray(start, end)
    lines.push(isUtf8(line) ? Buffer.from(line).toString() : western.decode(line))
    start = end
  }
  return lines.join('')
}

/** Reads UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes)
  const text = utf16
    ? (decodeStrictly(bytes, utf16) ?? refuse('imports.cutOff'))
    : (decodeStrictly(bytes, 'utf-8') ?? decodeByLine(bytes))
  // One NUL may pad a cell; a run of them is a file that is not text.
  if (/\0[^\n]{0,3}\0/.test(text)) refuse('imports.unknownFormat')
  // DOS programs end a file with Ctrl+Z.
  return (text.endsWith('\x1a') ? text.slice(0, -1) : text).replace(/^\ufeff+/, '')
}

/** Without a terminal's colour codes, or any control character but a tab or a line break. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[^\P{Cc}\t\n\r\u0080-\u009f]/gu, '')
    .normalize()
}

export function warnOfGarbledText(texts: string[], warn: Warn): void {
  const word = texts.map((text) => GARBLED.exec(text.slice(0, 200))?.[0]).find(Boolean)
  if (word) warn(phrase('imports.garbled', { word }))
}
