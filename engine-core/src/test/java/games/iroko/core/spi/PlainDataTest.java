package games.iroko.core.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlainDataTest {
  @Test
  void aMapOfDataCanBeChangedAsAnyOtherCan() {
    Map<String, Object> data = Data.of("a", 1, "b", 2, "a", 3, "c", 4);
    Map<String, Object> usual = new LinkedHashMap<>(Map.of("a", 3));
    usual.put("b", 2);
    usual.put("c", 4);
    for (Map<String, Object> map : List.of(data, usual)) {
      map.remove("b");
      map.replaceAll((key, value) -> key + value);
      for (int key = 0; key < 20; key++) {
        map.put("k" + key, key);
      }
      map.keySet().removeIf(key -> key.endsWith("1"));
    }
    assertThat(data).isEqualTo(usual).hasSameHashCodeAs(usual).hasToString(usual.toString());
  }

  @Test
  void jsonEscapesWhatMustBeAndKeepsItsNesting() {
    Map<String, Object> data =
        Data.of(
            "a\"", "\\\n\t\u2028é", "b", List.of(List.of(), Map.of("c", 0.5), true), "d", Map.of());
    assertThat(Data.json(data))
        .isEqualTo("{\"a\\\"\":\"\\\\\\n\\u0009\\u2028é\",\"b\":[[],{\"c\":0.5},true],\"d\":{}}");
  }

  @Test
  void whatIsWrittenPieceByPieceMakesTheSameMap() {
    Map<String, Object> written =
        Data.written(
            out -> {
              out.map("");
              out.list("rows");
              out.list("");
              out.number("", 1);
              out.end();
              out.map("");
              out.flag("is", true);
              out.end();
              out.end();
              out.text("name", "Ada");
            });
    assertThat(written)
        .isEqualTo(Data.of("rows", List.of(List.of(1), Map.of("is", true)), "name", "Ada"));
  }
}
