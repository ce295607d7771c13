export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch (cause) {
    throw new Error("The browser did not allow copying. Share can download the pattern instead.", { cause });
  }
}
