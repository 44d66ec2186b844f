package games.iroko.pebbles;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;

/** Stands for the work of an author who writes only the methods that an interface demands. */
public final class Bare {
  private Bare() {}

  /** Takes the abstract methods from the model, and keeps the defaults of the interface. */
  public static <T> T of(Class<T> type, Object model) {
    InvocationHandler handler =
        (self, method, arguments) ->
            method.isDefault()
                ? InvocationHandler.invokeDefault(self, method, arguments)
                : method.invoke(model, arguments);
    return type.cast(
        Proxy.newProxyInstance(Bare.class.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
