/** The address of an object's page in Catagolue, which spells these rules as Lifeboard does, but in lower case and with no slash. */
export function catagolueAddress(apgcode: string, rule: string): string | undefined {
  if (!/^B[-\da-z]*\/S[-\da-z]*H?$/.test(rule)) return undefined;
  return `https://catagolue.hatsya.com/object/${apgcode}/${rule.toLowerCase().replace("/", "")}`;
}
