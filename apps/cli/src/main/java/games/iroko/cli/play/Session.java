package games.iroko.cli.play;

import games.iroko.cli.report.Panel;
import games.iroko.cli.report.Pictures;
import games.iroko.cli.report.Reviewed;
import games.iroko.cli.run.Plan;
import games.iroko.cli.run.Reviewer;
import games.iroko.cli.terminal.Terminal;
import games.iroko.core.BadInputException;
import games.iroko.core.Game;
import games.iroko.core.Outcome;
import games.iroko.core.View;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Decision;
import games.iroko.core.agent.Player;
import games.iroko.core.coach.Analysis;
import games.iroko.core.record.Match;
import games.iroko.core.spi.Text;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One game in the terminal: machines move, and humans type moves and commands. */
public final class Session {
  private static final String HELP =
      """
      Type one of the moves shown, or:
        hint       a score and a reason for each of your moves
        why        what the machine considered on its last turn
        review     the moves that have cost you most
        undo       take back your last move
        save FILE  save the game, for: iroko play --resume FILE
        leave      give up your seat, and watch the others play on
        help       this list
        quit       stop playing""";

  private final Terminal terminal;
  private final Seats seats;
  private final Saves saves;
  private final Narrator narrator;
  private final long seed;

  /**
   * Whether people who share the screen have cards to hide. Each is told the news at their turn.
   */
  private final boolean hasCurtain;

  /** The seat whose hand is on the screen, or the spectator while the curtain is shut. */
  private int atTheScreen = View.SPECTATOR;

  private Match<?> match;
  private @Nullable Decision lastDecision;
  private int lastMachine;
  private boolean quit;

  private Session(Terminal terminal, Match<?> match, Seats seats, long seed, Saves saves) {
    this.terminal = terminal;
    this.match = match;
    this.seats = seats;
    this.seed = seed;
    this.saves = saves;
    this.narrator = new Narrator(terminal, seats);
    this.hasCurtain = seats.humans() > 1 && match.state().game().usesChance();
  }

  /**
   * Plays on from where the match stands, until the user quits or machines alone have ended it.
   *
   * @param agents who sits where, or null for the match's own players, or else a human and medium
   * @param seed the seed of the machine players
   */
  public static void play(
      Terminal terminal, Match<?> match, @Nullable String agents, long seed, Saves saves) {
    Seats seats =
        new Seats(
            terminal,
            match.state().game(),
            agents != null
                ? agents
                : match
                    .tag(Seats.TAG)
                    .orElse("human," + Plan.usualPlayer(List.of(match.state().game()), "ladder")));
    new Session(terminal, match.withTag(Seats.TAG, seats.toString()), seats, seed, saves)
        .takeTurns();
  }

  private void takeTurns() {
    Game<?> game = match.state().game();
    say(terminal.styled("bold", game.toString()) + ". Type help for the commands.");
    Pictures.addedRules(game).forEach(this::say);
    if (match.length() == 0 && !hasCurtain) {
      narrator.tellLatest(match, seats.viewer());
    }
    while (!quit && !terminal.isOutputLost()) {
      int turn = match.state().turn();
      Optional<Agent<View>> machine = seats.machine(turn);
      if (machine.isPresent()) {
        terminal.out().flush();
        advance(machineMove(machine.get(), turn));
      } else if (hasCurtain && turn >= 0 && turn != atTheScreen) {
        drawCurtain(turn);
      } else {
        humanTurn(match.view(turn < 0 ? seats.viewer() : turn));
      }
    }
  }

  /** Hides the last person's hand until the next one is ready. Only an empty line says so. */
  private void drawCurtain(int seat) {
    if (atTheScreen != View.SPECTATOR) {
      terminal.clear();
      atTheScreen = View.SPECTATOR;
    }
    String line =
        terminal
            .ask(seats.name(seat) + ", it is your turn. Press Enter when nobody else is looking> ")
            .orElse("quit");
    if (line.isEmpty()) {
      atTheScreen = seat;
    } else if (line.matches("(?i)quit|exit|undo|save(\\s.*)?")) {
      obey(line, match.view(View.SPECTATOR));
    } else {
      say("Until then, only save FILE, undo and quit work.");
    }
  }

  private void humanTurn(View view) {
    if (hasCurtain) {
      narrator.tellSinceTurnOf(
          view.isOver() ? seats::isHuman : seat -> seat == view.seat(), match, view.seat());
    }
    Pictures.draw(terminal, view, seats::name);
    say(view.isOver() ? result(view.outcome()) : "Moves: " + Text.join(" ", view.legalMoves()));
    quit = seats.humans() == 0;
    String prompt =
        view.isOver() ? "review, save FILE, undo, why or quit" : seats.name(view.turn());
    for (Match<?> shown = match; !quit && !terminal.isOutputLost() && shown.equals(match); ) {
      obey(terminal.ask(prompt + "> ").orElse("quit"), view);
    }
  }

  /** A machine that fails leaves a table of three or more. Otherwise it moves at random. */
  private Match<?> machineMove(Agent<View> machine, int seat) {
    try {
      Decision decision = match.ask(machine, seed);
      Match<?> next = match.play(seat, decision.move());
      lastDecision = decision;
      lastMachine = seat;
      return next;
    } catch (Throwable fault) {
      terminal.error(seats.name(seat) + " failed: " + Text.failure(fault));
      Game<?> game = match.state().game();
      return game.allowsLeaving() && game.seats() > 2
          ? match.leave(seat)
          : match.play(match.ask(Player.random().newAgent(), seed).move());
    }
  }

  private String result(Outcome outcome) {
    List<Integer> ranks = outcome.ranks();
    return IntStream.range(0, ranks.size())
        .boxed()
        .sorted(Comparator.comparing(ranks::get))
        .map(
            seat ->
                "  "
                    + ranks.get(seat)
                    + ". "
                    + seats.name(seat)
                    + ", score "
                    + outcome.scores().get(seat))
        .collect(Collectors.joining("\n", "The game is over.\n", ""));
  }

  private void obey(String line, View view) {
    if (view.legalMoves().stream().anyMatch(move -> move.toString().equalsIgnoreCase(line))) {
      // A game or an added rule may have a move that is named like a command.
      move(view, line);
      return;
    }
    String[] words = line.split("\\s+", 2);
    try {
      switch (words.length == 1 || words[0].equalsIgnoreCase("save")
          ? words[0].toLowerCase(Locale.ROOT)
          : line) {
        case "" -> {}
        case "quit", "exit" -> quit = true;
        case "help", "?" -> say(HELP);
        case "hint" -> hint();
        case "why" -> why();
        case "review" ->
            Reviewed.print(
                terminal, new Reviewer(terminal).review(match, view.seat()), seats::name, false);
        case "undo" -> undo();
        case "leave" -> advance(match.leave(view.seat()));
        case "save" -> saves.save(match, words.length > 1 ? words[1] : "");
        default -> move(view, line);
      }
    } catch (BadInputException | UncheckedIOException | InvalidPathException e) {
      say(Text.printable(String.valueOf(e.getMessage())));
    }
  }

  private void move(View view, String text) {
    try {
      advance(match.play(view.seat(), text));
    } catch (BadInputException e) {
      say(
          e.getMessage()
              + (view.isOver() ? "." : ".\nLegal moves: " + Text.join(" ", view.legalMoves())));
    }
  }

  private void advance(Match<?> next) {
    match = next;
    if (!hasCurtain) {
      narrator.tellLatest(match, seats.viewer());
    }
  }

  private void hint() {
    Panel.print(terminal, "The coach would play", Analysis.of(match));
  }

  private void why() {
    if (lastDecision == null) {
      throw new BadInputException(
          "No machine has moved since the game was opened or a move was taken back.");
    }
    if (match.state().game().usesChance()) {
      say("This shows some of the machine's cards.");
    }
    Panel.print(terminal, seats.name(lastMachine) + " played", lastDecision);
  }

  /**
   * Goes back to the last turn of a human, past any machine's replies. It takes back a leave too.
   */
  private void undo() {
    Match<?> earlier = match.undo();
    while (!seats.isHuman(earlier.state().turn())) {
      earlier = earlier.undo();
    }
    if (hasCurtain && hasRevealed(earlier.length())) {
      throw new BadInputException("A card has been seen since, so that move cannot be taken back.");
    }
    match = earlier;
    lastDecision = null;
    say("Taken back.");
  }

  /**
   * Whether anyone has seen a card since that many moves: one that was taken, shown or a machine's.
   */
  private boolean hasRevealed(int moves) {
    for (Match<?> at : match.walk(moves)) {
      boolean isPrivate =
          at.length() > moves
              && IntStream.range(0, at.state().game().seats())
                  .anyMatch(seat -> !at.lastEvents(seat).equals(at.lastEvents(View.SPECTATOR)));
      if (isPrivate || at.state().isOver() || !seats.isHuman(at.state().turn())) {
        return true;
      }
    }
    return false;
  }

  private void say(String text) {
    terminal.out().println(text);
  }
}
