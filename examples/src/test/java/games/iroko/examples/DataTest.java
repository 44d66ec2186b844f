package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import games.iroko.core.Chance;
import games.iroko.core.Dice;
import games.iroko.core.Event;
import games.iroko.core.Game;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.Violation;
import games.iroko.core.agent.Agent;
import games.iroko.core.agent.Player;
import games.iroko.core.coach.Review;
import games.iroko.core.record.Match;
import games.iroko.core.record.Update;
import games.iroko.core.spi.Data;
import games.iroko.core.spi.Settings;
import games.iroko.whot.Card;
import games.iroko.whot.WhotState;
import games.iroko.whot.WhotViolation;
import games.iroko.whyo.WhyoViolation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Real games as a client gets them: through Jackson and Gson, and against the published schemas.
 */
class DataTest {
  private static final Path ROOT = Path.of(System.getProperty("iroko.root"));
  private static final ObjectMapper JACKSON = new ObjectMapper();
  private static final Gson GSON = new Gson();
  private static final Map<String, JsonSchema> SCHEMAS = new HashMap<>();

  /** The schemas allow new keys, for later servers. Here they must describe every key. */
  private static JsonSchema strict(String name) throws IOException {
    String text =
        Files.readString(ROOT.resolve("docs/iroko.schema.json"))
            .replace("\"unevaluatedProperties\": true", "\"unevaluatedProperties\": false");
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
        .getSchema("{\"$ref\": \"#/$defs/" + name + "\"," + text.substring(1));
  }

  private static JsonNode sent(String kind, Map<String, Object> data) throws IOException {
    JsonNode json = JACKSON.readTree(JACKSON.writeValueAsString(data));
    assertThat(JACKSON.readTree(GSON.toJson(data))).isEqualTo(json);
    if (!SCHEMAS.containsKey(kind)) {
      SCHEMAS.put(kind, strict(kind));
    }
    assertThat(SCHEMAS.get(kind).validate(json)).as("%s", json).isEmpty();
    return json;
  }

  private static Match<?> played(String rules, long seed) {
    Match<?> match = Match.start(Games.parse(rules), Chance.seeded(seed));
    Agent<View> agent =
        Player.named(match.state().game(), rules.startsWith("wh") ? "medium" : "random").newAgent();
    while (!match.state().isOver()) {
      boolean leaves = match.length() == 20 && match.state().game().seats() > 3;
      match =
          match.length() == 150
              ? match.forfeit(match.state().turn())
              : leaves
                  ? match.leave(match.state().turn())
                  : match.play(match.ask(agent, seed).move());
    }
    return match;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "whyo",
        "noughts",
        "whot",
        "whot hand=3 players=4 mode=knock-out opening=command",
        "whot hand=3 players=5 mode=play-on after-draw=play semi-last-card=on finish=plain double-decking=on",
        "whot players=6 mode=points target=50 reshuffles=1"
      })
  void everythingThatIsSentFitsItsSchema(String rules) throws IOException {
    Match<?> match = played(rules, 3);
    Game<?> game = match.state().game();
    for (int seat : List.of(View.SPECTATOR, 1)) {
      for (Update<?> update : match.updatesSince(seat, -1)) {
        JsonNode json = sent("update", update.data());
        assertThat(json.at("/view/legal")).hasSameSizeAs(update.view().legalMoves());
        assertThat(json.get("events"))
            .allSatisfy(event -> assertThat(event.get("turn")).isEqualTo(json.at("/view/turn")));
      }
    }
    sent("review", Review.of(match.at(3), View.SPECTATOR).data());
    sent("outcome", match.state().outcome().data());
    sent("options", Settings.of(game).data());
    sent("event", game.parseEvent("reverse seat=1 by=2").data());
    sent("message", match.state().check(game.moves().get(0)).orElseThrow().data());
    for (String name : Player.names(game)) {
      if (!name.equals("perfect")) {
        sent(
            "decision",
            match
                .at(1)
                .ask(
                    Player.named(
                            game, name.matches("expert|coach") ? name + ":positions=5000" : name)
                        .newAgent(),
                    1)
                .data());
      }
    }
  }

  @Test
  void theSchemaRefusesAWrongOrUndescribedKey() throws IOException {
    Map<String, Object> view = Games.parse("whot").start(Chance.seeded(1)).view(0).data();
    assertThat(
            strict("view")
                .validate(JACKSON.valueToTree(Data.with(new HashMap<>(view), "debt", "two"))))
        .isNotEmpty();
    assertThat(
            strict("view")
                .validate(JACKSON.valueToTree(Data.with(new HashMap<>(view), "secret", 1))))
        .isNotEmpty();
  }

  @Test
  void noJsonNamesACardThatItsSeatCannotSee() throws IOException {
    Dice dice = Dice.seeded(1);
    for (int seed = 0; seed < 5; seed++) {
      Match<?> match = played("whot hand=4 players=4 mode=knock-out", seed);
      for (Match<?> now : match.walk(0)) {
        int seat = now.length() % 5 - 1;
        WhotState state = (WhotState) now.state();
        String view = GSON.toJson(now.view(seat).data());
        assertThat(JACKSON.writeValueAsString(now.view(seat).sample(dice).view(seat).data()))
            .isEqualTo(JACKSON.writeValueAsString(now.view(seat).data()));
        // The hands of an ended deal and a reshuffled pile are open, and may be dealt again.
        List<Map<String, Object>> told = now.lastEvents(seat).stream().map(Event::data).toList();
        int newDeal = told.stream().map(event -> event.get("kind")).toList().indexOf("new-deal");
        String events =
            GSON.toJson(
                told.stream()
                    .skip(Math.max(0, newDeal))
                    .filter(event -> !event.get("kind").equals("reshuffle"))
                    .toList());
        for (int other : state.isOver() ? List.<Integer>of() : state.playing()) {
          for (Card card : other == seat ? List.<Card>of() : state.hand(other)) {
            if (!card.equals(Card.WHOT)) {
              assertThat(view + events).doesNotContainPattern(card + "\\b");
            }
          }
        }
      }
    }
  }

  @Test
  void theManualListsEveryCode() throws IOException {
    Set<String> codes = new TreeSet<>();
    for (String module : List.of("engine-core", "engine-whyo", "engine-whot")) {
      for (Path source : Manual.filesUnder(module + "/src/main", ".java")) {
        Pattern.compile("Message\\.of\\(\\s*\"([^\"]+)\"")
            .matcher(Files.readString(source))
            .results()
            .forEach(found -> codes.add(found.group(1)));
      }
    }
    Stream.of(Violation.General.values(), WhotViolation.values(), WhyoViolation.values())
        .flatMap(Stream::of)
        .forEach(violation -> codes.add(violation.code()));
    assertThat(codes).hasSizeGreaterThan(40);
    assertThat(Manual.read("docs/messages.md"))
        .contains(codes.stream().map(code -> "`" + code + "`").toList());
  }
}
