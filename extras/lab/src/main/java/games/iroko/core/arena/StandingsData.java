package games.iroko.core.arena;

import games.iroko.core.internal.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes {@link Standings} as plain data, which every app prints. */
final class StandingsData {
  private StandingsData() {}

  static Map<String, @Nullable Object> of(Standings standings) {
    List<Standings.Row> rows = standings.rows();
    Map<String, @Nullable Object> data = new LinkedHashMap<>();
    data.put("openings", standings.openings());
    data.put("games", standings.games());
    data.put("resumed", standings.resumed());
    data.put("agents", Lists.map(rows, row -> of(row, rows.size())));
    data.put("eloMeasures", standings.eloMeasures());
    data.put("sprt", standings.sprt().map(StandingsData::of).orElse(null));
    data.put("notes", standings.notes());
    data.put("warnings", standings.warnings());
    data.put("forfeits", Lists.map(standings.forfeits(), Forfeit::data));
    return data;
  }

  private static Map<String, @Nullable Object> of(Standings.Row row, int players) {
    List<@Nullable Double> against = new ArrayList<>();
    for (int other = 0; other < players; other++) {
      against.add(finite(row.against(other).orElse(Double.NaN)));
    }
    Map<String, @Nullable Object> data = new LinkedHashMap<>();
    data.put("name", row.name());
    data.put("games", row.games());
    data.put("wins", row.wins());
    data.put("draws", row.draws());
    data.put("losses", row.losses());
    data.put("forfeits", row.forfeits());
    data.put("score", row.score().value());
    data.put("low", row.score().low());
    data.put("high", row.score().high());
    data.put("withheld", row.score().isWithheld());
    data.put("elo", finite(row.rating().value()));
    data.put("eloLow", finite(row.rating().low()));
    data.put("eloHigh", finite(row.rating().high()));
    data.put("eloBound", bound(row.rating()));
    data.put("against", against);
    data.put("positionsPerMove", row.positionsPerMove());
    data.put("secondsPerMove", row.secondsPerMove());
    return data;
  }

  private static Map<String, @Nullable Object> of(Sprt test) {
    Map<String, @Nullable Object> data = new LinkedHashMap<>();
    data.put("verdict", test.verdict().map(Enum::name).orElse(null));
    data.put("elo0", test.elo0());
    data.put("elo1", test.elo1());
    data.put("llr", test.llr());
    data.put("bound", test.bound());
    data.put("deals", test.deals());
    return data;
  }

  private static @Nullable Double finite(double figure) {
    return Double.isFinite(figure) ? figure : null;
  }

  private static @Nullable String bound(Rating rating) {
    if (Double.isFinite(rating.low())) {
      return Double.isFinite(rating.high()) ? null : "at-least";
    }
    return Double.isFinite(rating.high()) ? "at-most" : "unknown";
  }
}
