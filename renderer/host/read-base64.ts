/** A file's bytes, in a form that both transports carry. A dropped file has no path that a page may see. */
export function readBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '')
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Is it a folder?`))
    reader.readAsDataURL(file)
  })
}
