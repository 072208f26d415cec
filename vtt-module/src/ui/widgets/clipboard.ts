/** Resolves to whether the field's text was copied. If not, it is left selected for the user. */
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
