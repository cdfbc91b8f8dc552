import type { Component } from 'vue'

interface Command {
  label: string
  icon?: Component
  shortcut?: string
  run: () => unknown
}

export interface MenuItem extends Command {
  danger?: boolean
  disabled?: boolean
  /** Draws a line above the item. */
  separated?: boolean
}

export interface PaletteItem extends Command {
  detail?: string
}

export interface PaletteGroup {
  label: string
  items: readonly PaletteItem[]
}
