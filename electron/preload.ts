import { contextBridge, ipcRenderer } from 'electron'
import { channelOf, COMMAND, TEXT, type Bridge } from './shell/bridge'

// Listeners get the payload alone: the event would hand the page `ipcRenderer` itself.
const bridge: Bridge = {
  send: (text) => ipcRenderer.send(TEXT, text),
  onText: (listener) => void ipcRenderer.on(TEXT, (_event, text) => listener(text)),
  onCommand: (listener) => void ipcRenderer.on(COMMAND, (_event, id) => listener(id)),
  pickCampaign: () => ipcRenderer.invoke(channelOf('pickCampaign')),
  pickFolder: () => ipcRenderer.invoke(channelOf('pickFolder')),
  saveFile: (name, bytes) => ipcRenderer.invoke(channelOf('saveFile'), name, bytes),
  print: (request) => ipcRenderer.invoke(channelOf('print'), request),
  openPlayerScreen: () => ipcRenderer.invoke(channelOf('openPlayerScreen')),
}

contextBridge.exposeInMainWorld('gunbai', bridge)
