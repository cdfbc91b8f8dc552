<script setup lang="ts">
import { computed, ref } from 'vue'
import { api, t, useApp, useLive } from '@/app'
import { toast, UiButton, UiNotice } from '@/ui'
import type { FormName } from '../creation/unfinished'

const FORMS: FormName[] = ['guided', 'pc', 'npc', 'template']

const path = useApp().path ?? ''
const changes = ref(0)
const { data: stored } = useLive(() =>
  changes.value >= 0 ? api.characters.unfinished() : undefined,
)

const waiting = computed(() =>
  FORMS.flatMap((form) => {
    const forms = stored.value
    const fields = forms?.[form]?.fields
    if (!fields) return []
    const isGuided = form === 'guided'
    const name = isGuided ? forms.guided?.fields.who?.name : forms[form]?.fields.name
    return {
      form,
      fields,
      name: name?.trim() || t('characters.unfinished.nameless'),
      page: t(isGuided ? 'characters.newSamurai' : `characters.enter.${form}`),
      to: isGuided ? '/characters/new' : `/characters/enter/${form}`,
    }
  }),
)

async function store(form: FormName, unfinished: string | null): Promise<void> {
  await api.characters.keepUnfinished({ path, form, unfinished })
  changes.value++
}

async function discard({ form, fields, name }: (typeof waiting.value)[number]): Promise<void> {
  await store(form, null)
  toast(t('characters.unfinished.discarded', { name }), {
    action: { label: t('app.undo'), run: () => store(form, JSON.stringify(fields)) },
  })
}
</script>

<template>
  <UiNotice v-for="one in waiting" :key="one.form">
    {{ t('characters.unfinished.waiting', { name: one.name }) }}
    <span class="muted">· {{ one.page }}</span>
    <template #actions>
      <UiButton small :to="one.to">{{ t('characters.unfinished.resume') }}</UiButton>
      <UiButton small variant="quiet" @click="discard(one)">{{
        t('characters.unfinished.discard')
      }}</UiButton>
    </template>
  </UiNotice>
</template>
