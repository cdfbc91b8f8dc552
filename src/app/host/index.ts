import type { Bridge } from '@backend/shell/bridge'
import type { Host } from './abilities'
import { browserHost } from './browser'
import { electronHost } from './electron'

declare global {
  interface Window {
    gunbai?: Bridge
  }
}

export const host: Host = window.gunbai ? electronHost(window.gunbai) : browserHost()
