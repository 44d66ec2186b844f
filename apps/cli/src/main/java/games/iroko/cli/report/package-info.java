/** What commands print: tables, charts, pictures, JSON and CSV. */
@NullMarked
package games.iroko.cli.report;

import org.jspecify.annotations.NullMarked;
