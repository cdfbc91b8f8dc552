/** A title as the name of a file on any system, accents kept. */
export function fileNameOf(title: string): string {
  const safe = title.replace(/[\p{Cc}<>:"/\\|?*\s]+/gu, ' ')
  return (
    [...safe]
      .slice(0, 80)
      .join('')
      .replace(/^[. ]+|[. ]+$/g, '') || 'Gunbai'
  )
}
