import { ref } from 'vue'

export const trayOpen = ref(false)

/** The tray opens on the pool that it last held. */
export const trayPool = ref('')
