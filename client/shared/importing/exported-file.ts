/** The API's ExportedFile, ready for saveFile. */
export function decodeFile({ name, mediaType, base64 }: { name: string; mediaType: string; base64: string }): File {
  return new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name, { type: mediaType });
}
