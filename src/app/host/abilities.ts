export interface PrintRequest {
  paper: 'A4' | 'Letter'
  /** Saves a PDF under this name where the host can; a browser offers it in its print dialog. */
  pdfName?: string
}

/** What the desktop app and the browser each do in their own way. */
export interface Host {
  kind: 'electron' | 'browser'
  /** Requests sent before the line is up wait for it. */
  send(text: string): void
  listen(onText: (text: string) => void, onLine: (up: boolean) => void): void
  /** Native dialogs, which give a path or null. A browser has none: it uses `app.folder`. */
  pickCampaign?(): Promise<string | null>
  pickFolder?(): Promise<string | null>
  /** False when the user cancels. */
  saveFile(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<boolean>
  /** Prints the window's page. */
  print(request: PrintRequest): Promise<void>
  /** Opens the renderer at `#/player`, with the player's role. */
  openPlayerScreen(): Promise<void>
  /** Commands of the native menus, by the id that they have in the palette. */
  onCommand(run: (id: string) => void): void
}
