import { ref } from 'vue'
import { api, host } from '@/app'

export const creating = ref(false)
export const browsing = ref(false)

export async function chooseCampaign(): Promise<void> {
  if (!host.pickCampaign) {
    browsing.value = true
    return
  }
  const path = await host.pickCampaign()
  if (path) await api.app.open({ path })
}
