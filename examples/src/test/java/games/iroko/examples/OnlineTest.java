package games.iroko.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import games.iroko.core.Games;
import games.iroko.core.View;
import games.iroko.core.record.Guest;
import games.iroko.host.OnlineTable;
import games.iroko.host.Orders;
import games.iroko.host.Terms;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class OnlineTest {
  private final Gson gson = new Gson();

  @Test
  void aGameOfYourOwnIsHostedAndItsDealVerifiedWithNoMoreCode() {
    Terms terms = Terms.of(Games.parse("liars-dice")).withMachines(1).withPause(Duration.ZERO);
    OnlineTable table = OnlineTable.open(terms);
    Guest guest = Guest.of(table.token(0));
    Queue<Map<String, Object>> outbox = new ArrayDeque<>(List.of(guest.join()));
    for (int step = 0; step < 1000 && !table.isOver(); step++) {
      Orders orders =
          outbox.isEmpty()
              ? table.wake(Instant.EPOCH)
              : table.receive("socket", gson.toJson(outbox.remove()), Instant.EPOCH);
      for (Orders.Letter letter : orders.letters()) {
        Map<String, Object> message =
            gson.fromJson(letter.text(), new TypeToken<Map<String, Object>>() {});
        guest.receive(message).ifPresent(outbox::add);
      }
      orders.search().ifPresent(Runnable::run);
      List<?> legal = guest.view().map(View::legalMoves).orElse(List.of());
      if (!legal.isEmpty()) {
        outbox.add(guest.move(legal.get(0).toString()));
      }
    }
    assertThat(guest.view()).contains(table.result().orElseThrow().view(0));
    assertThat(guest.verdict().orElseThrow()).hasToString("deal verified");
  }
}
