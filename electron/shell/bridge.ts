/** All that the preload gives the renderer, as `window.gunbai`. */
export interface Bridge {
  send(text: string): void
  onText(listener: (text: string) => void): void
  onCommand(listener: (id: string) => void): void
  pickCampaign(): Promise<string | null>
  pickFolder(): Promise<string | null>
  saveFile(name: string, bytes: Uint8Array): Promise<boolean>
  print(request: { paper: 'A4' | 'Letter'; pdfName?: string }): Promise<void>
  openPlayerScreen(): Promise<void>
}

/** The IPC channels: one carries the backend's text both ways, one the menus' commands. */
export const TEXT = 'gunbai:text'
export const COMMAND = 'gunbai:command'

export const ABILITIES = [
  'pickCampaign',
  'pickFolder',
  'saveFile',
  'print',
  'openPlayerScreen',
] as const
export type Ability = (typeof ABILITIES)[number]
export const channelOf = (ability: Ability): string => `gunbai:${ability}`
