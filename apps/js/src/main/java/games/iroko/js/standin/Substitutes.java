package games.iroko.js.standin;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM which classes of the JDK and the host this package stands in for. */
public final class Substitutes extends SimpleSubstitutionPolicy {
  @Override
  public void contribute(SubstitutionSink sink) {
    standIn(sink, "java.security", "Key");
    standIn(sink, "java.security", "MessageDigest");
    standIn(sink, "javax.crypto", "Mac");
    standIn(sink, "java.util", "StringJoiner");
    standIn(sink, "games.iroko.host", "Log");
    standIn(sink, "javax.crypto.spec", "SecretKeySpec");
  }

  private static void standIn(SubstitutionSink sink, String jdkPackage, String name) {
    sink.selectClasses(named(jdkPackage + "." + name))
        .replacePackage(jdkPackage, Substitutes.class.getPackageName());
  }
}
