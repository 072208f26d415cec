/** Copies a field's text, and resolves to whether it could. If not, the text is left selected. */
export async function copyFrom(
  field: HTMLInputElement | HTMLTextAreaElement | null,
): Promise<boolean> {
  if (!field) return false;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A plain http page has no `navigator.clipboard`.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}
