import { goTo, pageLink } from "../../api/index.js";

/**
 * Open a table's page. It settles late, so that a second tap does nothing while the page changes.
 * @param {{id: string}} table
 */
export function goToTable({ id }) {
  goTo(pageLink("table", { game: id }));
  return new Promise((done) => setTimeout(done, 2000));
}
