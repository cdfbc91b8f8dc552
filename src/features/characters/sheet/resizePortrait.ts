import { t } from '@/app'

const SIDE = 384

/** A square from the picture, as WebP in base64. A tall picture keeps its top, where the face is. */
export async function resizePortrait(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(t('character.notAPicture'))
  })
  const cut = Math.min(picture.width, picture.height)
  const side = Math.min(SIDE, cut)
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side })
  const pen = canvas.getContext('2d')
  if (pen) pen.imageSmoothingQuality = 'high'
  pen?.drawImage(
    picture,
    (picture.width - cut) / 2,
    (picture.height - cut) / 6,
    cut,
    cut,
    0,
    0,
    side,
    side,
  )
  picture.close()
  return canvas.toDataURL('image/webp', 0.85).replace(/^[^,]*,/, '')
}
