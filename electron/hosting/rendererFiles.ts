import { readdirSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { builtFile } from './places'

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

// Inline styles are allowed because the kit's library sets some; inline scripts are not.
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

export const SAFETY_HEADERS = {
  'Content-Security-Policy': POLICY,
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cross-Origin-Resource-Policy': 'same-origin',
}

export interface RendererFile {
  body: Buffer<ArrayBuffer>
  headers: Record<string, string>
}

function namesUnder(folder: string, prefix = ''): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory()
      ? namesUnder(join(folder, entry.name), `${prefix}${entry.name}/`)
      : [prefix + entry.name],
  )
}

/** A request is looked up among the built files' names, so no path can lead outside them. */
export function rendererFiles(): (name: string) => Promise<RendererFile | undefined> {
  const folder = builtFile('renderer')
  const names = new Set(namesUnder(folder))
  return async (asked) => {
    const name = asked || 'index.html'
    if (!names.has(name)) return undefined
    const type = TYPES[extname(name)] ?? 'application/octet-stream'
    return {
      body: await readFile(join(folder, name)),
      headers: { ...SAFETY_HEADERS, 'Content-Type': type },
    }
  }
}
