import { app, BrowserWindow } from 'electron'
import { connect } from './api/connection'
import { builtFile, homeFolder } from './hosting/places'
import { reopenLast, startBackend } from './hosting/start'
import { TEXT } from './shell/bridge'

void app.whenReady().then(async () => {
  const backend = startBackend(homeFolder())
  await reopenLast(backend)
  const webPreferences = { preload: builtFile('preload/preload.cjs') }
  const { webContents } = new BrowserWindow({ width: 1280, height: 800, webPreferences })
  const connection = connect(backend, 'gm', (text) => webContents.send(TEXT, text))
  webContents.ipc.on(TEXT, (_event, text) => connection.receive(String(text)))
  await webContents.loadFile(builtFile('renderer/index.html'))
})
