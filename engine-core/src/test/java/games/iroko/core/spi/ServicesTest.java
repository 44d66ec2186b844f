package games.iroko.core.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ServicesTest {
  @Test
  void whatOneThreadFindsIsKnownToAllWhoeverAskedFirst() {
    ClassLoader users = new ClassLoader() {};
    Services<Object> services =
        new Services<>(
            loader -> users.equals(loader) ? List.of("built in", 7) : List.of("built in"));
    Thread thread = Thread.currentThread();
    ClassLoader pools = thread.getContextClassLoader();
    assertThat(services.all()).containsExactly("built in");
    thread.setContextClassLoader(users);
    try {
      assertThat(services.all()).containsExactly("built in", 7);
    } finally {
      thread.setContextClassLoader(pools);
    }
    assertThat(services.all()).containsExactly("built in", 7);
  }
}
