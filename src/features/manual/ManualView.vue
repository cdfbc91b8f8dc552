<script setup lang="ts">
import { fold } from '@phrases/fold'
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { useRoute } from 'vue-router'
import { language, t, useAnswer, useApp } from '@/app'
import MarkdownText from '@/app/parts/MarkdownText.vue'
import { UiCard, UiPage } from '@/ui'
import { loadPages, routeFrom } from './pages'

const FIRST_PAGE = 'guide/characters'

const props = defineProps<{ name?: string }>()
const route = useRoute()
const app = useApp()

const { data: pages } = useAnswer(() => loadPages(language.value))
const page = computed(() =>
  [props.name, FIRST_PAGE]
    .flatMap((name) => pages.value?.find((one) => one.name === name) ?? [])
    .at(0),
)
const sections = computed(() =>
  ['guide', 'rules'].map((folder) => ({
    label: t(`manual.${folder}`),
    pages: (pages.value ?? [])
      .filter(({ name }) => name.startsWith(folder))
      .sort((a, b) => a.title.localeCompare(b.title, language.value)),
  })),
)

const article = useTemplateRef('article')
watchPostEffect(() => {
  const anchor = CSS.escape(fold(String(route.query.at ?? '')))
  const heading = article.value?.querySelector(`[data-anchor="${anchor}"]`)
  if (heading) heading.scrollIntoView()
  else article.value?.closest('main')?.scrollTo({ top: 0 })
})
</script>

<template>
  <UiPage :title="t('manual.title')" :back="app.campaign ? undefined : '/'">
    <div v-if="page" class="split side-first" style="--side: 230px">
      <nav :aria-label="t('manual.contents')" class="stack">
        <div v-for="section in sections" :key="section.label">
          <div class="eyebrow">{{ section.label }}</div>
          <ul class="plain-list" :aria-label="section.label">
            <li v-for="one in section.pages" :key="one.name">
              <RouterLink :to="`/manual/${one.name}`" :class="{ shown: one.name === page.name }">{{
                one.title
              }}</RouterLink>
            </li>
          </ul>
        </div>
      </nav>
      <UiCard>
        <article ref="article">
          <MarkdownText :text="page.text" :level="2" :route-of="routeFrom.bind(null, page.name)" />
        </article>
      </UiCard>
    </div>
  </UiPage>
</template>

<style scoped>
nav .eyebrow {
  padding: 0 10px 4px;
}

nav a {
  display: block;
  padding: 3px 10px;
  border-radius: var(--radius-small);
  text-decoration: none;
}

nav a.shown {
  background: var(--accent-wash);
  color: var(--accent);
  font-weight: 600;
}

article {
  max-width: 88ch;
  padding: 6px 12px 12px;
}

article :deep(h2) {
  font-size: 24px;
}
</style>
