/** The commands and their flags. {@link games.iroko.cli.command.Subcommand} lists them. */
@NullMarked
package games.iroko.cli.command;

import org.jspecify.annotations.NullMarked;
