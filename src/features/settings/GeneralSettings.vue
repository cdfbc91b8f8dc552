<script setup lang="ts">
import { LogOut } from '@lucide/vue'
import { computed } from 'vue'
import type { Game } from '@backend/api/campaign/settings'
import { api, t, useApp } from '@/app'
import { UiButton, UiCard, UiCheckbox, UiInput, UiSegmented } from '@/ui'

const app = useApp()
const GAMES: Game[] = ['l5r', 'usagi']

const languages = computed(() => [
  { value: 'system' as const, label: t('settings.system') },
  { value: 'en' as const, label: 'English' },
  { value: 'fr' as const, label: 'Français' },
])
const themes = computed(() =>
  (['system', 'light', 'dark'] as const).map((value) => ({ value, label: t(`settings.${value}`) })),
)

function useGame(game: Game, used: boolean): Promise<void> {
  return api.campaign.update({
    games: GAMES.filter((one) => (one === game ? used : app.uses(one))),
  })
}
</script>

<template>
  <div v-if="app.state && app.campaign" class="grid-2">
    <UiCard :title="t('settings.campaign')">
      <UiInput
        :label="t('app.nameField')"
        :model-value="app.campaign.name"
        :save="(name) => api.campaign.update({ name })"
      />
      <UiCheckbox
        v-for="game in GAMES"
        :key="game"
        :label="t(`app.game.${game}`)"
        :model-value="app.uses(game)"
        :save="(used) => useGame(game, used)"
      />
      <p class="small muted">{{ t('settings.gamesHint') }}</p>
      <p class="small muted prose">{{ t('settings.savedIn', { path: app.state.path ?? '' }) }}</p>
      <div>
        <UiButton :icon="LogOut" @click="api.app.close()">{{ t('welcome.close') }}</UiButton>
      </div>
    </UiCard>
    <UiCard :title="t('settings.thisComputer')">
      <UiSegmented
        :label="t('settings.language')"
        :options="languages"
        :model-value="app.state.language"
        :save="(language) => api.app.setPreferences({ language })"
      />
      <UiSegmented
        :label="t('settings.theme')"
        :options="themes"
        :model-value="app.state.theme"
        :save="(theme) => api.app.setPreferences({ theme })"
      />
      <p class="small muted">{{ t('settings.fanTool') }}</p>
    </UiCard>
  </div>
</template>
