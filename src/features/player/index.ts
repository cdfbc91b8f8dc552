export { default as PublicFigureCard } from './PublicFigureCard.vue'
