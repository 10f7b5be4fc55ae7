/**
 * Whose order it is: the buyers that it named, and any who have joined one of them since. Those
 * who bought the apartment after all of them had left are not shown a stranger's name and order.
 * One that names nobody, as after a resale, is the present buyers'.
 */
export function buyersOfOrder(buyerEmails: string[], buyersToday: string[]): string[] {
  const isSameSale =
    buyerEmails.length === 0 || buyersToday.some((email) => buyerEmails.includes(email));
  return [...new Set([...buyerEmails, ...(isSameSale ? buyersToday : [])])];
}
